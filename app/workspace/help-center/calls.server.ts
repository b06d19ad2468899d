import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { getGuide, listFaqs, listGuides } from "./read-help.server";

const base = "/api/apps/help-center";
const category = z.object({ id: z.string(), slug: z.string(), title: z.string() });
const faq = z.object({ id: z.string(), categoryId: z.string(), question: z.string(), answer: z.string() });
const guide = category.extend({ categoryId: z.string(), subtitle: z.string() });

export const helpCalls = [
  defineCall({
    method: "GET",
    path: `${base}/faqs`,
    summary: "The questions that the caller may read, by category",
    operation: listFaqs,
    output: z.array(category.extend({ faqs: z.array(faq) })),
  }),
  defineCall({
    method: "GET",
    path: `${base}/guides`,
    summary: "The first guides of each category, without their content",
    operation: listGuides,
    output: z.array(
      category.extend({ guides: z.array(guide), visibleGuides: z.int(), totalGuides: z.int() }),
    ),
  }),
  defineCall({
    method: "GET",
    path: `${base}/guide`,
    summary: "A category with the one guide and its HTML, or null",
    operation: getGuide,
    output: category.extend({ guides: z.array(guide.extend({ content: z.string() })) }).nullable(),
  }),
];
