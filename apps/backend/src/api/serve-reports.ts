// Reports come about as often as chart reads, so they have a plain route too.
import { signedReportSchema } from "@lowtide/shared/reports";
import type { FastifyInstance } from "fastify";
import { receiveReport } from "../reports/receive-report.ts";
import type { Services } from "../runtime/services.ts";
import { admit } from "./admit.ts";
import { REST_PREFIX } from "./rest-calls.ts";

export function serveReports(app: FastifyInstance, services: Services): void {
  app.post(`${REST_PREFIX}/reports`, { compress: false }, async (request, reply) => {
    const { address } = await admit(services, { request, reply, isFrequent: true });
    await receiveReport(services, signedReportSchema.parse(request.body), address);
    return {};
  });
}
