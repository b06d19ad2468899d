import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { downloadGroupImage } from "./download-image.server";
import { deleteGroup, listRatingGroups } from "./editor/groups.server";
import { saveGroup } from "./editor/save-group.server";
import { groupView } from "./group-view.server";
import { resultView } from "./result-view.server";
import {
  getRegistrationStep,
  listRegistrationSteps,
  saveRegistrationStep,
  stepView,
} from "./step-calls.server";
import { tryMatrix } from "./try-matrix.server";

const params = { id: "groupId" };

export const ratingCalls = [
  defineCall({
    method: "GET",
    path: "/api/v1/admin/rating-group",
    summary: "The rating groups, by priority",
    operation: listRatingGroups,
    output: z.array(groupView),
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/admin/rating-group",
    summary: "Create a rating group, or with `id` change one. It takes effect at once",
    operation: saveGroup,
    output: groupView,
  }),
  defineCall({
    method: "DELETE",
    path: "/api/v1/admin/rating-group/{id}",
    params,
    summary: "Delete a rating group and its rules. One that is not `deletable` is a 409",
    operation: deleteGroup,
    output: z.boolean(),
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/admin/rating-matrix/try",
    summary: "Score sample answers, and keep nothing",
    operation: tryMatrix,
    output: resultView,
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/rating-group",
    summary: "The steps of registration, with the caller's answers",
    operation: listRegistrationSteps,
    output: z.array(stepView),
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/rating-group/{id}",
    params,
    summary: "One step",
    operation: getRegistrationStep,
    output: stepView,
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/rating-group/{id}",
    params,
    summary: "Save one step. The answers go under `answers`, or at the top by their codes",
    operation: saveRegistrationStep,
    output: stepView,
    body: { multipart: true, toInput: (_visit, values) => Promise.resolve({ answers: values, ...values }) },
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/rating-group/{id}/image/{imageId}",
    params,
    summary: "A step's picture",
    operation: downloadGroupImage,
    output: "file",
  }),
];
