import { useTranslation } from "react-i18next";
import { alertChannels } from "~db/vocabulary";
import type { ResultOf } from "~/access/operation.server";
import { Form, SubmitButton } from "~/components/form/form";
import { Card, CardHeader } from "~/components/ui/card";
import type { getChoices } from "../choices.server";
import type { getDevice } from "../push/devices.server";
import type { Panel } from "../rules";
import { DeviceCard } from "./device-card";
import { NewsHeader } from "./news-header";

type Choices = ResultOf<typeof getChoices>;

interface Props {
  choices: Choices;
  device: ResultOf<typeof getDevice>;
  unread: Record<Panel, number>;
}

export function ChoicesPage({ choices, device, unread }: Props) {
  const { t } = useTranslation("notifications");
  return (
    <div className="grid w-full max-w-3xl grid-cols-1 gap-4">
      <NewsHeader current="choices" unread={unread} />
      <DeviceCard device={device} />
      <Card className="text-sm">
        <CardHeader title={t("choices.heading")} />
        <div className="p-4">
          {choices.length > 0 ? <ChoicesForm choices={choices} /> : t("choices.none")}
        </div>
      </Card>
    </div>
  );
}

function ChoicesForm({ choices }: { choices: Choices }) {
  const { t } = useTranslation(["notifications", "common"]);
  const channels = alertChannels.filter((channel) => choices.some(({ isOn }) => channel in isOn));

  return (
    <Form intent="saveChoices">
      <p className="text-muted-foreground">{t("choices.lead")}</p>
      <table className="w-full text-left">
        <thead className="border-b text-xs text-muted-foreground">
          <tr>
            <th scope="col" className="h-8 w-full font-medium">
              {t("choices.subject")}
            </th>
            {channels.map((channel) => (
              <th key={channel} scope="col" className="px-1 text-center font-medium sm:px-5">
                {t(`channels.${channel}.name`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody className="divide-y border-b">
          {choices.map(({ subject, isOn }) => (
            <tr key={subject}>
              <th scope="row" className="py-1 text-sm font-medium">
                {t(`subjects.${subject}`)}
              </th>
              {channels.map((channel) => (
                <td key={channel}>
                  {channel in isOn && (
                    <label className="grid h-11 place-items-center">
                      <span className="sr-only">
                        {t("choices.cell", {
                          subject: t(`subjects.${subject}`),
                          channel: t(`channels.${channel}.name`),
                        })}
                      </span>
                      <input
                        type="checkbox"
                        name={channel}
                        value={subject}
                        defaultChecked={isOn[channel]}
                        className="size-4 accent-primary"
                      />
                    </label>
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <dl className="grid grid-cols-[auto_1fr] gap-x-3 gap-y-1 text-xs">
        {channels.map((channel) => (
          <div key={channel} className="contents">
            <dt className="font-medium">{t(`channels.${channel}.name`)}</dt>
            <dd className="text-muted-foreground">{t(`channels.${channel}.help`)}</dd>
          </div>
        ))}
      </dl>
      <SubmitButton className="justify-self-end">{t("common:save")}</SubmitButton>
    </Form>
  );
}
