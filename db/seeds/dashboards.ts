import { sql, type SQL } from "drizzle-orm";
import { v7 as newId } from "uuid";
import { contacts } from "~db/schema/contacts";
import { coinPrices, coins, wallets } from "~db/schema/crypto";
import { budgets, expenseCategories, expenses } from "~db/schema/expenses";
import { pageViews } from "~db/schema/page-views";
import { users } from "~db/schema/users";
import { visits } from "~db/schema/visits";
import type { Actor } from "~/access/actor";
import { today, type Context } from "~/access/operation.server";
import { addDays } from "~/platform/days";
import { firstOfMonth } from "~/platform/weeks";
import { demoAccounts } from "./accounts";
import type { Stage } from "./stage";

/** In thousands of pesos: each category's budget, and what it is spent on, with the day of the month. */
const spending: Record<
  string,
  [budget: number, ...bills: [description: string, day: number, usual: number][]]
> = {
  Oficina: [2400, ["Arriendo de la oficina", 3, 1850], ["Energía, agua e internet", 17, 430]],
  Honorarios: [3600, ["Contadora", 5, 950], ["Asistente de medio tiempo", 28, 2300]],
  Publicidad: [900, ["Anuncios en redes sociales", 9, 620], ["Charla informativa", 21, 340]],
  Traducciones: [1200, ["Traductora oficial", 13, 780]],
  Mensajería: [250, ["Envío de pasaportes", 24, 160]],
};

const thousandPesos = 100_000n;

async function recordSpending(stage: Stage, context: Context): Promise<void> {
  const { db, actor, now } = context;
  const day = today(context);
  const names = Object.keys(spending).map((name) => ({ name }));
  const categories = await db.insert(expenseCategories).values(names).returning();
  const months = [-1, 0].map((monthsAway) => firstOfMonth(day, monthsAway));

  const planned = categories.flatMap(({ id: categoryId, name }) => {
    const [budget, ...bills] = spending[name] ?? [0];
    return months.map((month) => ({ categoryId, month, budget, bills, currency: "COP" }));
  });
  await db
    .insert(budgets)
    .values(planned.map((each) => ({ ...each, amount: BigInt(each.budget) * thousandPesos })));
  await db.insert(expenses).values(
    planned.flatMap(({ categoryId, month, bills, currency }) =>
      bills.map(([description, dayOfMonth, usual]) => {
        const dueOn = addDays(month, dayOfMonth - 1);
        const thousands = usual > 900 ? usual : usual + stage.between(-60, 90);
        const amount = BigInt(thousands) * thousandPesos;
        const recorded = { createdBy: actor.userId, createdAt: now() };
        return {
          categoryId,
          description,
          amount,
          currency,
          day: dueOn,
          isPaid: dueOn < addDays(day, -2),
          ...recorded,
        };
      }),
    ),
  );
}

/** Postgres makes the rows, and a hash of each stands in for chance. */
async function recordVisits(context: Context): Promise<void> {
  const { db, firm } = context;
  const days = sql`generate_series(1, 96) as ago, lateral (select ${today(context)}::date - ago as day) as dated`;
  const luck = (seed: SQL): SQL => sql`(hashtext(concat(ago, ' ', ${seed})) & 1023) % 100`;
  const insertViews = sql`insert into ${pageViews} (day, page, visitor_key, contact_id, is_returning, language, views)`;

  await db.execute(sql`${insertViews}
    select day, page, left(md5(concat(ago, ' ', visitor)), 16), null, null,
      case when ${luck(sql`visitor, 'language'`)} < 86 then 'es' when visitor % 4 = 0 then 'fr' else 'en' end,
      1 + ${luck(sql`page, visitor`)} / 70
    from ${days}, generate_series(1, 12 - ago / 20 + ${luck(sql`'day'`)} / 20) as visitor,
      (values ('/home', 100), ('/contact-form', 24), ('/sign-up', 9)) as pages (page, share)
    where ${luck(sql`visitor, page`)} < share`);

  // Those who can sign in to the demo are left out: their first visit is still to come.
  const customers = sql`${contacts} join ${users} on ${users.contactId} = ${contacts.id}
    and ${users.email} not in ${[demoAccounts.customer.email, demoAccounts.lead.email]}`;
  await db.execute(sql`${insertViews}
    select day, page, left(md5(concat(ago, ${contacts.id})), 16), ${contacts.id},
      day > min(day) over (partition by ${contacts.id}), coalesce(${contacts.language}, 'es'),
      1 + ${luck(sql`page, ${contacts.name}`)} / 60
    from ${days}, ${customers},
      (values ('/app', 100), ('/app/proceedings', 70), ('/app/chat', 45), ('/app/contracts', 15)) as pages (page, share)
    where day > ${contacts.createdAt} and ${luck(sql`${contacts.name}`)} < 16
      and ${luck(sql`${contacts.name}, page`)} < share`);

  await db.execute(sql`insert into ${visits} (id, contact_id, at)
    select gen_random_uuid(), contact_id,
      (day + interval '7 hours' + (hashtext(visitor_key) & 511) * interval '100 seconds') at time zone ${firm.timeZone}::text
    from ${pageViews} where page = '/app' and (not is_returning or hashtext(visitor_key) % 2 = 0)`);
}

/** With a made-up price in dollars, and the wallet that holds some. */
const portfolio: [symbol: string, name: string, price: number, wallet?: [name: string, amount: string]][] = [
  ["BTC", "Bitcoin", 64_000, ["Ahorro a largo plazo", "0.0425"]],
  ["ETH", "Ethereum", 3100, ["Billetera del celular", "0.85"]],
  ["XRP", "XRP", 0.62, ["Pagos desde el exterior", "1200"]],
  ["LTC", "Litecoin", 84],
  ["ADA", "Cardano", 0.45],
];

async function recordCoins(stage: Stage, context: Context): Promise<void> {
  const { db, actor } = context;
  const owned = portfolio.map(([symbol, name, price, wallet]) => ({
    id: newId(),
    symbol,
    name,
    price,
    wallet,
  }));
  await db.insert(coins).values(owned.map((coin) => ({ ...coin, ownerId: actor.userId, isWatched: true })));
  await db
    .insert(wallets)
    .values(
      owned.flatMap(({ id: coinId, wallet }) =>
        wallet ? { coinId, name: wallet[0], amount: wallet[1] } : [],
      ),
    );
  await db.insert(coinPrices).values(
    owned.flatMap(({ id: coinId, price }) =>
      Array.from({ length: 14 }, (_each, weeksAgo) => ({
        coinId,
        day: addDays(today(context), -1 - 7 * weeksAgo),
        price: ((price * (1000 - 9 * weeksAgo + stage.between(-35, 35))) / 1000).toPrecision(5),
        currency: "USD",
      })),
    ),
  );
}

export async function fillDashboards(stage: Stage, admin: Actor): Promise<void> {
  stage.goBack(0);
  const context = { ...stage.as(admin), now: stage.services.now };
  await recordSpending(stage, context);
  await recordVisits(context);
  await recordCoins(stage, context);
}
