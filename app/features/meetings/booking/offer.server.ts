import { z } from "zod";
import { defineOperation } from "~/access/operation.server";
import { namedView } from "~/features/users/views.server";
import { dayIn, type Day } from "~/platform/days";
import { day, id, optional } from "~/platform/input/fields.server";
import { listFreeSlots, listHosts } from "./hosts.server";
import { findOwnZone, getOwnView, ownMeetingView } from "./own-meetings.server";

export const offerView = z.object({
  timeZone: z.string().describe("The caller's, which the days are in"),
  moved: ownMeetingView.nullable(),
  hosts: z.array(namedView),
  host: namedView
    .extend({ minutes: z.int(), place: z.string().nullable(), isByVideo: z.boolean() })
    .nullable(),
  days: z.array(z.iso.date()).describe("Those with a free slot"),
  day: z.iso.date().nullable(),
  slots: z.array(z.iso.datetime()).describe("The free starts on `day`"),
});
type Offer = z.infer<typeof offerView>;

export const getOffer = defineOperation({
  needs: "portal",
  input: z.object({
    hostId: optional(id),
    meetingId: optional(id).describe("A meeting that is to be moved"),
    day: optional(day).describe("The first day from this one that has a free slot is shown"),
  }),

  async run(context, { hostId, meetingId, day: wanted }): Promise<Offer> {
    const timeZone = await findOwnZone(context);
    const moved = meetingId ? await getOwnView(context, meetingId) : null;
    const hosts = moved?.canMove === false ? [] : await listHosts(context, moved?.host.id);
    const host = hosts.find((each) => each.id === hostId) ?? hosts[0];
    const slots = host ? await listFreeSlots(context, host, moved?.id) : [];
    const dayOf = (slot: Date): Day => dayIn(timeZone, slot);
    const days = [...new Set(slots.map(dayOf))];
    const shown = days.find((each) => each >= (wanted ?? "")) ?? days.at(-1) ?? null;

    return {
      timeZone,
      moved,
      hosts: hosts.map((each) => ({ id: each.id, name: each.name })),
      host: host
        ? {
            id: host.id,
            name: host.name,
            minutes: host.rules.slotMinutes,
            place: host.rules.place,
            isByVideo: host.rules.videoUrl !== null,
          }
        : null,
      days,
      day: shown,
      slots: slots.filter((slot) => dayOf(slot) === shown).map((slot) => slot.toISOString()),
    };
  },
});
