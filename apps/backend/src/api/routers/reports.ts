import { installKeySchema, signedReportSchema } from "@lowtide/shared/reports";
import * as z from "zod";
import { registerInstall } from "../../reports/installs.ts";
import { receiveReport } from "../../reports/receive-report.ts";
import { publicProcedure, router } from "../trpc.ts";

export const reportsRouter = router({
  register: publicProcedure
    .meta({ rest: "POST /installs", summary: "Register the key that an extension signs its reports with" })
    .input(z.strictObject({ key: installKeySchema }))
    .mutation(({ ctx, input }) => registerInstall(ctx.context, input.key, ctx.address)),

  send: publicProcedure
    .meta({ rest: "POST /reports", summary: "Report a price that an extension saw. It can only cause a check" })
    .input(signedReportSchema)
    .mutation(({ ctx, input }) => receiveReport(ctx, input, ctx.address)),
});
