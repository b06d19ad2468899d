import { expect, test } from "vitest";
import { version } from "../../package.json";
import { findBreakingChanges } from "./breaking-changes";
import { describeCurrentCalls, listReleases, readOpenApi } from "./releases";

test.each(listReleases())("a program that was written for %s can still make its calls", (release) => {
  expect(findBreakingChanges(readOpenApi(release), describeCurrentCalls())).toEqual([]);
});

function judge(change) {
  const document = readOpenApi(version);
  const contacts = document.paths["/api/v1/admin/contacts"];
  change({
    document,
    contacts,
    input: contacts.post.requestBody.content["application/json"].schema,
    answer: contacts.post.responses[200].content["application/json"].schema,
  });
  return findBreakingChanges(readOpenApi(version), document);
}

const aParameter = (required) => ({ name: "branch", in: "query", required, schema: { type: "string" } });

test.each([
  ["a removed call", ({ contacts }) => delete contacts.post, /^remove .*contacts post$/],
  ["a removed path", ({ document }) => delete document.paths["/api/auth/check"], /^remove .*auth\/check/],
  [
    "a field removed from an answer",
    ({ answer }) => delete answer.properties.phone,
    /^remove .*responses.* phone$/,
  ],
  [
    "a field removed from a refusal",
    ({ document }) => delete document.components.schemas.Failure.properties.code,
    /^remove .* code$/,
  ],
  [
    "an answer's field of another type",
    ({ answer }) => (answer.properties.name.type = "number"),
    /name type$/,
  ],
  [
    "an answer's field that may now be null",
    ({ answer }) => (answer.properties.name.type = ["string", "null"]),
    / name /,
  ],
  ["a newly required input", ({ input }) => input.required.push("email"), /^add .*requestBody.* required/],
  [
    "a new parameter that is required",
    ({ contacts }) => contacts.get.parameters.push(aParameter(true)),
    /^add .*parameters/,
  ],
  ["a removed input", ({ input }) => delete input.properties.email, /^remove .*requestBody.* email$/],
  ["a removed parameter", ({ contacts }) => contacts.get.parameters.pop(), /^remove .*parameters/],
  ["a shorter limit on an input", ({ input }) => (input.properties.firstName.maxLength = 10), /maxLength$/],
  [
    "a value that an input no longer takes",
    ({ input }) => input.properties.type.enum.pop(),
    /^remove .* enum/,
  ],
  [
    "a public call that now needs a token",
    ({ document }) => delete document.paths["/api/auth/sign-in"].post.security,
    /security$/,
  ],
])("%s is a breaking change", (_name, change, named) => {
  expect(judge(change)).toContainEqual(expect.stringMatching(named));
});

test("what only adds is no breaking change", () => {
  const breaking = judge(({ document, contacts, input, answer }) => {
    document.info.version = "99.0.0";
    document.paths["/api/v1/admin/branches"] = { get: structuredClone(contacts.get) };
    contacts.get.parameters.unshift(aParameter(false));
    contacts.post.summary = "Reworded";
    input.properties.nickname = { type: "string" };
    input.properties.firstName.maxLength += 100;
    answer.properties.nickname = { type: "string" };
    answer.required.unshift("nickname");
    answer.properties.type.enum.push("partner");
  });
  expect(breaking).toEqual([]);
});
