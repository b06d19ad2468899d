import { useEffect, useState, type ComponentType, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Toast } from "./ui/toast";

/**
 * A panel whose code is fetched when it is opened. Unlike React's `lazy`, a fetch that fails leaves the page as it
 * is, and is tried again at the next opening.
 */
export function lazyPanel<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  meanwhile: ReactNode = null,
) {
  return function LazyPanel(props: Props) {
    const { t } = useTranslation();
    const [outcome, setOutcome] = useState<{ Panel?: ComponentType<Props> }>();
    useEffect(
      () =>
        void load().then(
          (Panel) => setOutcome({ Panel }),
          () => setOutcome({}),
        ),
      [],
    );

    if (outcome?.Panel) return <outcome.Panel {...props} />;
    return outcome ? <Toast isError>{t("offline")}</Toast> : meanwhile;
  };
}
