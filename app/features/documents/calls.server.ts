import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { downloadDocument } from "./download-document.server";
import { listDocuments } from "./list-documents.server";
import { approveDocument, rejectDocument } from "./review-document.server";
import { downloadSample } from "./types.server";
import { uploadDocument } from "./upload-document.server";
import { documentView } from "./views.server";

export const documentCalls = [
  defineCall({
    method: "GET",
    path: "/api/v1/common/contacts/{contactId}/documents",
    summary: "The documents in a contact's file",
    operation: listDocuments,
    output: z.array(documentView),
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/contact-documents",
    summary: "Upload the next version of a document, in one or several files",
    operation: uploadDocument,
    body: { multipart: true },
    output: documentView,
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/admin/contacts/{contactId}/documents/{documentId}/approve",
    summary: "Approve a document",
    operation: approveDocument,
    output: documentView,
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/admin/contacts/{contactId}/documents/{documentId}/reject",
    summary: "Reject a document, with a reason",
    operation: rejectDocument,
    output: documentView,
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/documents/{documentId}/versions/{version}/files/{position}",
    summary: "One file of a document",
    operation: downloadDocument,
    output: "file",
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/document-types/{typeId}/sample",
    summary: "The sample of a document type",
    operation: downloadSample,
    output: "file",
  }),
];
