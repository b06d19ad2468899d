import { v7 as newId } from "uuid";
import { inventoryImages, inventoryItems, inventoryTags, inventoryTerms } from "~db/schema/inventory";
import type { Actor } from "~/access/actor";
import { keepFile } from "~/platform/files/keep.server";
import { receiveUpload } from "~/platform/files/upload.server";
import { transact } from "~/platform/transact.server";
import { fold } from "~/platform/words";
import { addTax } from "~/workspace/inventory/price";
import { addLabels } from "./labels";
import type { Stage } from "./stage";

const termNames = {
  category: ["Mens", "Ladies", "Unisex"],
  brand: ["Benton", "Capmia", "Lara", "Premera", "Zeon"],
  vendor: ["Evel", "Mivon", "Neogen"],
};

const models =
  "Andes Bahía Cóndor Cumbre Delta Duna Faro Glaciar Guajira Laguna Llano Marea Meridiano Nevado Niebla Orinoco Páramo Puerto Sabana Selva Sierra Tayrona Volcán".split(
    " ",
  );

async function drawWatch(stage: Stage): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  const [strap, dial] = [
    stage.pick(["#5b3a29", "#222", "#8a8f98", "#1d3557"]),
    stage.pick(["#fdfdfb", "#dbe7f0", "#f3e7cf"]),
  ];
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="240" height="240"><path d="M0 0h240v240H0z" fill="#f1f1ef"/><path d="M88 0h64v240H88z" fill="${strap}"/>
    <circle cx="120" cy="120" r="68" fill="${dial}" stroke="#a9a9a4" stroke-width="10"/><path d="M92 102l28 18 40-26" fill="none" stroke="#222" stroke-width="5" stroke-linecap="round"/></svg>`;
  return sharp(Buffer.from(drawing)).webp().toBuffer();
}

const taxes = [8, 10, 18, 20, 30];

export async function stockInventory(stage: Stage, admin: Actor): Promise<void> {
  const { db, files, now } = stage.services;
  const ownerId = admin.userId;
  const link = await addLabels(stage, admin, "inventory", [
    "mens",
    "ladies",
    "unisex",
    "44mm",
    "40mm",
    "5 ATM",
    "10 ATM",
    "automatic",
    "chronograph",
    "watch",
  ]);
  const termsOf = (kind: keyof typeof termNames) =>
    termNames[kind].map((name) => ({ id: newId(), ownerId, kind, name, slug: name.toLowerCase() }));
  const [categories, brands, vendors] = [termsOf("category"), termsOf("brand"), termsOf("vendor")];

  const items = models.map((model, number) => {
    const [category, brand, size] = [
      stage.pick(categories),
      stage.pick(brands),
      stage.pick(["40mm", "44mm"]),
    ];
    const [name, basePrice, tax] = [
      `${brand.name} ${model} ${size}`,
      BigInt(stage.between(25, 190)) * 1_000_000n,
      taxes[number % taxes.length] ?? 0,
    ];
    return {
      id: newId(),
      ownerId,
      name,
      nameKey: fold(name),
      description: `Reloj de pulsera con caja de acero de ${size} y cristal mineral.`,
      categoryId: category.id,
      brandId: brand.id,
      vendorId: stage.pick(vendors).id,
      sku: `${brand.name.slice(0, 3).toUpperCase()}-${1040 + number}`,
      barcode: `200000000${1040 + number}`,
      stock: stage.between(12, 49),
      reserved: stage.between(2, 5),
      currency: "COP",
      cost: (basePrice * 6n) / 10n,
      basePrice,
      taxPercent: String(tax),
      price: addTax(basePrice, BigInt(tax * 100)),
      weight: `0.${stage.between(11, 24)}`,
      active: number % 4 === 0,
      createdAt: now(),
      tags: [
        category.slug,
        size,
        stage.pick(["5 ATM", "10 ATM"]),
        stage.pick(["automatic", "chronograph"]),
        "watch",
      ],
    };
  });
  await db.insert(inventoryTerms).values([...categories, ...brands, ...vendors]);
  await db.insert(inventoryItems).values(items);
  await db.insert(inventoryTags).values(items.flatMap(({ id, tags }) => link(id, tags)));
  await transact(db, async (tx) => {
    for (const { id: itemId } of items.slice(2)) {
      const fileId = await keepFile(
        tx,
        await receiveUpload(files, "reloj.webp", await drawWatch(stage)),
        now(),
      );
      await tx.insert(inventoryImages).values({ itemId, fileId, position: 0 });
    }
  });
}
