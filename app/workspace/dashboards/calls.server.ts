import { defineCall } from "~/http/calls/define.server";
import { analyticsView, getAnalytics } from "./analytics/get-analytics.server";
import { cryptoView, getCrypto } from "./crypto/get-crypto.server";
import { financeView, getFinance } from "./finance/get-finance.server";
import { getProject, projectView } from "./project/get-project.server";

export const dashboardCalls = [
  defineCall({
    method: "GET",
    path: "/api/dashboards/project",
    summary: "Steps and tasks, who carries them, what is coming, and spending against the budget",
    operation: getProject,
    output: projectView,
  }),
  defineCall({
    method: "GET",
    path: "/api/dashboards/analytics",
    summary: "Visits to the public pages and the portal, and the way from a visit to a contract",
    operation: getAnalytics,
    output: analyticsView,
  }),
  defineCall({
    method: "GET",
    path: "/api/dashboards/finance",
    summary: "The balance, monthly statements, recent transactions and what is due",
    operation: getFinance,
    output: financeView,
  }),
  defineCall({
    method: "GET",
    path: "/api/dashboards/crypto",
    summary: "The caller's wallets and watchlist, at the prices that they recorded",
    operation: getCrypto,
    output: cryptoView,
  }),
];
