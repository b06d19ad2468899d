import type { Actor } from "~/access/actor";
import { receiveUpload, Upload } from "~/platform/files/upload.server";
import { createFolder, uploadFiles } from "~/workspace/file-manager/change-items.server";
import { drawCard, writeLetter } from "./specimens";
import type { Stage } from "./stage";

/** By path. A PDF and a picture are drawn from their names. */
const samples = {
  "Administración/Contrato de arriendo.pdf": "",
  "Administración/Pólizas/Responsabilidad civil.pdf": "",
  "Administración/Proveedores.csv":
    "Proveedor,Servicio\nTraducciones del Norte,Traducción oficial\nMensajería Rápida,Envíos\n",
  "Capacitación/Guion de la primera asesoría.txt":
    "1. Escuchar el plan de la persona.\n2. Revisar su evaluación.\n3. Explicar pasos, tiempos y costos.\n4. No prometer un resultado.\n",
  "Capacitación/Manual del asesor.pdf": "",
  "Mercadeo/Volante de la feria.jpg": "",
  "Extensiones del equipo.txt": "Recepción: 100\nSede Norte: 110\nSede Sur: 120\n",
  "Tarifas vigentes.pdf": "",
};

export async function storeFiles(stage: Stage, admin: Actor): Promise<void> {
  const { files } = stage.services;
  const folderIds = new Map<string, string>();
  for (const [path, content] of Object.entries(samples)) {
    stage.goBack(stage.between(2, 90));
    const folders = path.split("/");
    const name = folders.pop() ?? path;
    let folderId: string | undefined;
    for (const folder of folders) {
      folderId =
        folderIds.get(folder) ?? (await createFolder(stage.as(admin), { folderId, name: folder })).id;
      folderIds.set(folder, folderId);
    }
    const draw = name.endsWith(".pdf") ? writeLetter : drawCard;
    const { sniffedType, bytes } = await (content
      ? receiveUpload(files, name, Buffer.from(content))
      : draw(files, name.slice(0, -4), "Ci Canadá"));
    await uploadFiles(stage.as(admin), { folderId, file: [new Upload(name, sniffedType, bytes)] });
  }
}
