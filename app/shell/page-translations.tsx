import { useState } from "react";
import { useTranslation } from "react-i18next";
import { useHandles, useRootDataIfAny } from "./root-data";

/** The texts that the page was rendered with, so that it hydrates with no further request. */
export function PageTranslations() {
  const { i18n } = useTranslation();
  const namespaces = useHandles().flatMap((handle) => handle.i18n ?? []);
  const version = useRootDataIfAny()?.translationsVersion;

  const [json] = useState(() => {
    const texts = namespaces.map((name) => [name, i18n.getResourceBundle(i18n.language, name)] as const);
    // A "</script>" in a text would end the element.
    return JSON.stringify(Object.fromEntries(texts)).replaceAll("<", "\\u003c");
  });

  return (
    <script
      id="translations"
      type="application/json"
      data-version={version}
      dangerouslySetInnerHTML={{ __html: json }}
    />
  );
}
