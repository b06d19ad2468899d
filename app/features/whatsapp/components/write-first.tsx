import { useTranslation } from "react-i18next";
import { Form } from "~/components/form/form";
import { Button } from "~/components/ui/button";
import type { Option } from "~/components/ui/input";

/** On a contact's page: writing first, to any of their phones. */
export function WriteFirst({ phones }: { phones: Option[] }) {
  const { t } = useTranslation("chats");
  if (phones.length === 0) return null;
  return (
    <Form intent="openLine" className="flex flex-wrap gap-2">
      {phones.map(({ id, name }) => (
        <Button key={id} name="phone" value={id} variant="outline">
          {t("writeOnWhatsApp", { phone: name })}
        </Button>
      ))}
    </Form>
  );
}
