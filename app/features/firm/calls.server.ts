import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { downloadLogo } from "./brand.server";
import { getPublicSetting } from "./settings.server";

export const firmCalls = [
  defineCall({
    method: "GET",
    path: "/api/v1/public/settings/{key}",
    summary: "A setting that anyone may read. `welcomeVideoUrl` is the id of a YouTube video, or null",
    operation: getPublicSetting,
    output: z.object({ value: z.string().nullable() }),
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/public/logo/{logoId}",
    summary: "The firm's logo",
    operation: downloadLogo,
    output: "file",
  }),
];
