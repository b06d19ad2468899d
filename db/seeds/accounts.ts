export const demoPassword = "tramite-demo-password";

export const demoAccounts = {
  admin: { email: "admin@demo.test", role: "administrator" },
  north: { email: "north@demo.test", role: "adviser in the North group" },
  south: { email: "south@demo.test", role: "adviser in the South group" },
  clerk: { email: "clerk@demo.test", role: "staff with no access to customers" },
  customer: { email: "customer@demo.test", role: "customer of north" },
  lead: { email: "lead@demo.test", role: "lead of south" },
};
