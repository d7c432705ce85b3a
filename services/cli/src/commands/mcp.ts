import { once } from "node:events";
import { openAsBlob } from "node:fs";
import { realpath } from "node:fs/promises";
import { relative, resolve, sep } from "node:path";
import { createMcpServer } from "@formwright/assistant/mcp";
import { refusalOf } from "@formwright/assistant/refusal";
import { type Found, type Tool, tool } from "@formwright/assistant/registry";
import { upload } from "@formwright/assistant/tools/intake";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { z } from "zod";
import { documentsNamed } from "../inputs.ts";
import { serverClient } from "../server-client.ts";

/** Links are followed first, so that none leads out of the folder. */
async function inside(folder: string, path: string): Promise<string> {
  const real = await realpath(resolve(folder, path)).catch(() => null);
  if (real === null || relative(folder, real).split(sep)[0] === "..")
    throw new Error(`There is nothing at ${path} inside the shared folder.`);
  return real;
}

const uploadFrom = (folder: string): Tool =>
  tool({
    name: "upload_files",
    effect: "write",
    topic: "intake",
    description: `Uploads a file, or every document in a folder, from under ${folder}, and returns their ids.`,
    input: z.object({ path: z.string().default(".") }),
    async run(client, { path }) {
      const rows: Found["rows"] = [];
      for (const file of await documentsNamed([await inside(folder, path)])) {
        const name = relative(folder, file);
        try {
          rows.push(await upload(client, name, await openAsBlob(await inside(folder, name))));
        } catch (error) {
          rows.push({ name, error: refusalOf(error) });
        }
      }
      return { title: "Documents", rows };
    },
  });

/** A model can upload local files only from a folder that the person has named. */
export async function mcp({ server, folder }: { server: string; folder?: string }): Promise<void> {
  const client = serverClient(server);
  const localTools = folder ? [uploadFrom(await realpath(folder))] : [];
  const served = serveStdio(() => createMcpServer(client, localTools));
  await once(process.stdin, "end");
  await served.close();
}
