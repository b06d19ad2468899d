import { expect, test } from "vitest";
import { readSettings } from "./settings.server";

test("addresses follow the port", () => {
  expect(readSettings({ PORT: "4000" })).toMatchObject({
    appUrl: "http://127.0.0.1:4000",
    realtimePort: 4001,
    realtimeUrl: "ws://127.0.0.1:4001/ws",
  });
});

test("behind https the socket shares the site's origin", () => {
  expect(readSettings({ APP_URL: "https://crm.example.com/" }).realtimeUrl).toBe("wss://crm.example.com/ws");
});

test.each([
  ["PORT", "eighty"],
  ["PORT", "70000"],
  ["REALTIME_PORT", "3000"],
  ["APP_URL", "crm.example.com"],
  ["APP_URL", "https://example.com/crm"],
  ["REALTIME_URL", "http://example.com"],
  ["DATABASE_URL", "mysql://root:hunter2@localhost/crm"],
  ["SECRET", "hunter2"],
  ["TRUST_PROXY", "perhaps"],
  ["LOG_LEVEL", "loud"],
])("a bad %s is named, and its value is not repeated", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^${name} must be (?!.*hunter2)`));
});
