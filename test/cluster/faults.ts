import { randomBytes } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { shuffle } from "./random";
import { aLoneWrite, formWith } from "./writers";

/** Every kind once a round, in a seeded order and at seeded moments. A fault may answer problems that it saw. */
export function drawFaults(site, writers, { rounds, longestMilliseconds }, random) {
  const aWhile = (longest = longestMilliseconds) => Math.round(longest * (0.15 + 0.85 * random() ** 2));
  const oneOf = (items) => items[Math.floor(random() * items.length)];

  const restart = (program, signal) => ({
    name: `${signal} ${program.name}`,
    async inflict() {
      const code = await program.stop(signal);
      await program.start();
      return signal === "SIGTERM" && code !== 0 ? [`${program.name} ended with ${code} on SIGTERM.`] : [];
    },
  });

  function harmLink(server, harm) {
    const machines = oneOf([site.machines, ...site.machines.map((machine) => [machine])]);
    const [milliseconds, endsCut] = [aWhile(), harm === "stall" && random() < 0.5];
    const links = machines.map((machine) => machine.links[server]);
    const where = machines.map(({ name }) => name).join(" and ");
    return {
      name: `${harm} the link from ${where} to ${server} for ${milliseconds} ms${endsCut ? ", and then cut it" : ""}`,
      async inflict() {
        // Few writes use these links, so some are sent to meet the fault.
        const meet = () =>
          ({ S3: () => writers.addFiles(), SMTP: () => writers.addMails(machines) })[server]?.();
        await meet();
        for (const link of links) link[harm]();
        const meeting = meet();
        await sleep(milliseconds);
        for (const link of links) {
          if (endsCut) link.cut();
          link.mend();
        }
        await meeting;
      },
    };
  }

  const bothHarms = (server) => [harmLink(server, "cut"), harmLink(server, "stall")];

  function drawRound(round) {
    const mode = round % 2 ? "fast" : "immediate";
    const machine = site.machines[round % 2];
    // These leave work that is taken up a minute or so later, which the rest of the round gives time for.
    const early = [...bothHarms("SMTP"), ...site.machines.map(({ web }) => restart(web, "SIGKILL"))];
    const late = [
      ...site.machines.map(({ realtime }) => restart(realtime, "SIGKILL")),
      restart(machine.web, "SIGTERM"),
      restart(machine.realtime, "SIGTERM"),
      restart(site.artemis, "SIGKILL"),
      { name: `restart Postgres (${mode})`, inflict: () => site.restartPostgres(mode) },
      ...["Postgres", "Artemis", "S3"].flatMap(bothHarms),
      { name: "fill the file store in the middle of an upload", inflict: () => fillStore(site, writers) },
    ];
    return [...early, ...shuffle(late, random)];
  }

  return Array.from({ length: rounds }, (_unused, round) => drawRound(round))
    .flat()
    .map(({ name, inflict }) => {
      const delay = aWhile(300);
      return { name, inflict: () => sleep(delay).then(inflict) };
    });
}

/** The upload has room for a third of itself. It must be refused by name, and go through once there is room. */
async function fillStore({ seaweed }, writers) {
  const [{ user }] = writers.subscribers;
  const write = aLoneWrite(user);
  const bytes = randomBytes(3_000_000);

  const makeRoom = seaweed.fill(1_000_000);
  const { status, text } = await writers.request(`/api/v1/chats/${write.chatId}/messages`, {
    headers: { Authorization: `Bearer ${user.token}` },
    body: formWith(write, bytes),
    signal: AbortSignal.timeout(120_000),
  });
  makeRoom();
  await writers.sendFile(user, write, bytes);
  return status === 503 && text.includes("input.store")
    ? []
    : [`An upload to a full store got ${status} ${text}`];
}
