import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { listFolder } from "./browse.server";
import { createFolder, uploadFiles } from "./change-items.server";
import { getFile } from "./read-file.server";
import { itemView } from "./views.server";

const base = "/api/apps/file-manager";
const items = z.array(itemView);

export const fileManagerCalls = [
  defineCall({
    method: "GET",
    path: base,
    summary: "A folder's contents by name, and the path down to it. One that is not there is empty",
    operation: listFolder,
    output: z.object({ folders: items, files: items, path: items }),
  }),
  defineCall({
    method: "POST",
    path: `${base}/folders`,
    summary: "Add a folder",
    operation: createFolder,
    output: z.object({ id: z.string() }),
  }),
  defineCall({
    method: "POST",
    path: `${base}/files`,
    summary: "Upload files to a folder",
    operation: uploadFiles,
    body: { multipart: true },
    output: z.object({ ids: z.array(z.string()) }),
  }),
  defineCall({
    method: "GET",
    path: `${base}/files/{itemId}`,
    summary: "A file, byte for byte",
    operation: getFile,
    output: "file",
  }),
];
