import { z } from "zod";
import { isStaff, type Need } from "~/access/actor";
import { defineOperation, noInput } from "~/access/operation.server";
import { defineCall, type AnyCall } from "~/http/calls/define.server";
import type { Menu } from "./items";
import { listNavigation } from "./navigation.server";

const entry = z.object({
  id: z.string(),
  title: z.string(),
  icon: z.string().describe("A Lucide icon's name"),
});

const link = entry.extend({
  type: z.literal("basic"),
  link: z.string(),
  alias: z.string().optional(),
  showsUnread: z.literal(true).optional(),
});

const items = z.array(z.union([link, entry.extend({ type: z.literal("aside"), children: z.array(link) })]));

export function navigationCalls(staffMenu: Menu): AnyCall[] {
  const navigationCall = (path: string, needs: Need, summary: string): AnyCall =>
    defineCall({
      method: "GET",
      path,
      summary,
      operation: defineOperation({
        needs,
        input: noInput,
        run(context) {
          // The layouts draw these four differently, and they hold the same items.
          const own = isStaff(context.actor) ? listNavigation(context, staffMenu) : [];
          return Promise.resolve({ compact: own, default: own, futuristic: own, horizontal: own });
        },
      }),
      output: z.object({ compact: items, default: items, futuristic: items, horizontal: items }),
    });

  return [
    navigationCall(
      "/api/common/navigation",
      "signed-in",
      "The back office's menu. Empty for a customer or lead",
    ),
    navigationCall("/api/v1/admin/navigation", "staff", "The back office's menu"),
  ];
}
