import { z } from "zod";
import type { AnyCall } from "./define.server";

type JsonSchema = z.core.JSONSchema.BaseSchema;

const failure = z.object({
  code: z.string(),
  message: z.string(),
  fields: z.record(z.string(), z.string()).optional(),
});

function toJsonSchema(schema: z.ZodType, io: "input" | "output"): JsonSchema {
  const { $schema: _dialect, ...described } = z.toJSONSchema(schema, { io, unrepresentable: "any" });
  return described;
}

const asJson = (schema: JsonSchema): object => ({ "application/json": { schema } });

/** The OpenAPI document, made from the same schemas that check each call. */
export function describeCalls(calls: AnyCall[], version: string): object {
  const paths: Record<string, object> = {};
  for (const call of calls) {
    paths[call.path] = { ...paths[call.path], [call.method.toLowerCase()]: describeCall(call) };
  }
  return {
    openapi: "3.1.0",
    info: { title: "Trámite", version, license: { name: "MIT", identifier: "MIT" } },
    paths,
    security: [{ bearer: [] }],
    components: {
      securitySchemes: { bearer: { type: "http", scheme: "bearer", bearerFormat: "JWT" } },
      schemas: { Failure: toJsonSchema(failure, "output") },
    },
  };
}

function describeCall(call: AnyCall): object {
  const { needs } = call.operation;
  const pathNames = [...call.path.matchAll(/\{(\w+)\}/g)].map(([, name = ""]) => name);
  const input = inputOutsidePath(call, pathNames);
  const inQuery = call.method === "GET" || call.method === "DELETE";
  const fields = Object.entries(input.properties ?? {});
  const content = describeOutput(call);

  return {
    summary: call.summary,
    ...(needs === "anyone" ? { security: [] } : { description: `Needs: ${[needs].flat().join(", ")}.` }),
    parameters: [
      ...pathNames.map((name) => ({ name, in: "path", required: true, schema: { type: "string" } })),
      ...(inQuery ? fields : []).map(([name, schema]) => ({
        name,
        in: "query",
        required: input.required?.includes(name) ?? false,
        schema,
      })),
    ],
    ...(!inQuery && fields.length > 0 && { requestBody: { content: describeBody(call, input) } }),
    responses: {
      200: { description: "Done", content },
      ...(call.isLeftToJob && { 202: { description: "Left to a job", content } }),
      "4XX": { description: "Refused", content: asJson({ $ref: "#/components/schemas/Failure" }) },
    },
  };
}

function describeOutput({ output }: AnyCall): object {
  if (output === "file") return { "*/*": { schema: { type: "string", format: "binary" } } };
  if (output === "text") return { "text/plain": { schema: { type: "string" } } };
  return asJson(toJsonSchema(output, "output"));
}

function inputOutsidePath({ operation, params, body }: AnyCall, pathNames: string[]): JsonSchema {
  const taken = pathNames.map((name) => params?.[name] ?? name);
  const fields = Object.entries((body?.schema ?? operation.input).shape);
  return toJsonSchema(
    z.object(Object.fromEntries(fields.filter(([name]) => !taken.includes(name)))),
    "input",
  );
}

function describeBody({ body }: AnyCall, schema: JsonSchema): object {
  if (!body?.multipart) return asJson(schema);
  // A call that converts its body takes JSON as well.
  return { "multipart/form-data": { schema }, ...(body.toInput && asJson(schema)) };
}
