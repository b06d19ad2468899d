import { defineCall } from "~/http/calls/define.server";
import { downloadAnswer } from "./download-answer.server";

export const answerCalls = [
  defineCall({
    method: "GET",
    path: "/api/v1/answers/{answerId}/file",
    summary: "The file that answers a question",
    operation: downloadAnswer,
    output: "file",
  }),
];
