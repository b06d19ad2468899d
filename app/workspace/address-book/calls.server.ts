import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { enveloped } from "~/http/calls/envelope.server";
import { dataUrlBodyBytes } from "~/platform/files/data-url.server";
import { tagCalls } from "../labels/calls.server";
import { createBlankEntry, deleteEntry, entryFields, setAvatar, updateEntry } from "./change-entry.server";
import { listCountries } from "./countries.server";
import { flagsPath } from "./flags";
import { getAvatar, getEntry, listEntries, searchEntries } from "./list-entries.server";
import { entryView, tags } from "./records.server";

const base = "/api/apps/contacts";
const path = `${base}/contact`;
const one = entryView.nullable();

const country = z.object({
  id: z.string(),
  iso: z.string(),
  name: z.string(),
  code: z.string(),
  flagImagePos: z.string().describe(`A CSS position in ${flagsPath}`),
});

export const addressBookCalls = [
  defineCall({
    method: "GET",
    path: `${base}/all`,
    summary: "The caller's address book, by name",
    operation: listEntries,
    output: z.array(entryView),
  }),
  defineCall({
    method: "GET",
    path: `${base}/search`,
    summary: "Those whose name holds the query, by name",
    operation: searchEntries,
    output: z.array(entryView),
  }),
  defineCall({ method: "GET", path, summary: "One entry, or null", operation: getEntry, output: one }),
  defineCall({
    method: "POST",
    path,
    summary: "Add a blank entry named New Contact",
    operation: createBlankEntry,
    output: one,
  }),
  defineCall({
    method: "PATCH",
    path,
    summary: "Change the fields sent. Null if there is no such entry",
    operation: updateEntry,
    body: enveloped("contact", entryFields, { withId: true }),
    output: one,
  }),
  defineCall({
    method: "DELETE",
    path,
    summary: "Delete an entry. True even if there was none",
    operation: deleteEntry,
    output: z.boolean(),
  }),
  defineCall({
    method: "GET",
    path: `${base}/countries`,
    summary: "Countries and their dialling prefixes",
    operation: listCountries,
    output: z.array(country),
  }),
  ...tagCalls(tags, `${base}/tags`, `${base}/tag`),
  defineCall({
    method: "POST",
    path: `${base}/avatar`,
    summary: "Set an entry's picture, from a file or a data URL. Null if there is no such entry",
    operation: setAvatar,
    body: { multipart: true, byteLimit: dataUrlBodyBytes },
    output: one,
  }),
  defineCall({
    method: "GET",
    path: `${base}/avatar`,
    summary: "An entry's picture",
    operation: getAvatar,
    output: "file",
  }),
];
