import { z } from "zod";
import type { Context } from "~/access/operation.server";
import { checkingByRow } from "~/access/visibility.server";
import { operationsOf } from "~/access/workspace.server";
import { breakdownOf, timelineOf } from "../figures/charts.server";
import { bucketsOf, type Span } from "../figures/period";
import type { Tally } from "../figures/tally.server";
import {
  breakdownView,
  figureView,
  periodInput,
  readPeriod,
  spanView,
  timelineView,
} from "../figures/views.server";
import { ageBands, analyticsLists as lists } from "./sources.server";

const trendView = timelineView.extend({ total: figureView }).nullable();

export const analyticsView = z.object({
  period: spanView,
  visitors: trendView.describe("Each is counted once a day"),
  impressions: trendView.describe("Page views"),
  visits: trendView.describe("Sign-ins to the portal"),
  conversions: trendView.describe("Contracts accepted"),
  visitorsVsPageViews: timelineView.nullable(),
  newVsReturning: timelineView.nullable(),
  gender: breakdownView.nullable(),
  age: breakdownView.nullable(),
  language: breakdownView.nullable(),
  pages: breakdownView.nullable(),
  funnel: breakdownView,
});
type Analytics = z.infer<typeof analyticsView>;

const funnelStages = ["publicVisitors", "inquiries", "newContacts", "offered", "signed"] as const;

async function readFunnel(context: Context, period: Span): Promise<Analytics["funnel"]> {
  const rows = await Promise.all(
    funnelStages.map(async (stage) => {
      const tally = await lists.tally(context, stage, period);
      return tally ? [{ facet: stage, name: null, figures: [tally.figure()] }] : [];
    }),
  );
  return { series: ["people"], rows: rows.flat() };
}

const split = (visitors: Tally | null, facets = visitors?.facets() ?? []) =>
  breakdownOf(facets, { visitors });

export const getAnalytics = operationsOf("analytics")({
  input: periodInput,

  async run(visit, input): Promise<Analytics> {
    const context = checkingByRow(visit);
    const period = readPeriod(context, input);
    const buckets = bucketsOf(period);
    const [visitors, pageViews, signIns, conversions, returns, genders, ages] = await Promise.all([
      lists.tally(context, "visitors", period),
      lists.tally(context, "pageViews", period),
      lists.tally(context, "signIns", period),
      lists.tally(context, "conversions", period),
      lists.tally(context, "returns", period),
      lists.tally(context, "genders", period),
      lists.tally(context, "ages", period),
    ]);

    function trendOf(name: string, tally: Tally | null): Analytics["visitors"] {
      const timeline = timelineOf(buckets, { [name]: tally });
      return tally && timeline && { total: tally.figure(), ...timeline };
    }
    const byAge = [...Object.keys(ageBands), "unknown"]
      .filter((facet) => ages?.count({ facet }))
      .map((facet) => ({ facet, name: null }));
    const byViews = pageViews
      ?.facets()
      .sort((one, other) => Number(pageViews.quantity(other) - pageViews.quantity(one)));

    return {
      period,
      visitors: trendOf("visitors", visitors),
      impressions: trendOf("pageViews", pageViews),
      visits: trendOf("signIns", signIns),
      conversions: trendOf("conversions", conversions),
      visitorsVsPageViews: timelineOf(buckets, { visitors, pageViews }),
      newVsReturning: timelineOf(buckets, {
        new: [returns, { facet: "new" }],
        returning: [returns, { facet: "returning" }],
      }),
      gender: split(genders),
      age: split(ages, byAge),
      language: split(visitors),
      pages: breakdownOf(byViews ?? [], { pageViews }),
      funnel: await readFunnel(context, period),
    };
  },
});
