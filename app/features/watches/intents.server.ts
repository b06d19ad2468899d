import { intent } from "~/http/form.server";
import { previewWatch } from "./preview-watch.server";

export const previewIntent = intent(previewWatch, { showWhen: () => true });

export const toWatch = ({ watchId }: { watchId: string }): string => `/admin/scrapy/${watchId}`;
