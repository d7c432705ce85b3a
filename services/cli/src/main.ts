// Each command is loaded only when it is run, which keeps the start quick.
import { CodedError, messageOf } from "@formwright/contracts/failure";
import { Command, Option } from "commander";
import manifest from "../../../package.json" with { type: "json" };
import { serviceNames } from "./services.ts";

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];
const password = (): Option => new Option("--password <password>", "opens encrypted PDFs");
const home = (): Option =>
  new Option("--home <folder>", "where the data is kept (default: ~/.formwright)").env("FORMWRIGHT_HOME");

const program = new Command("formwright")
  .description(manifest.description)
  .version(manifest.version)
  .showHelpAfterError();

program
  .command("extract")
  .description("fill a form from each document")
  .argument("<files...>", "documents, or folders of them")
  .requiredOption(
    "--form <form>",
    "a form file or a built-in key; give several to have each record get the one that fits",
    collect,
  )
  .option("--json", "print one result a line")
  .addOption(password())
  .option("--directory <file>", "a CSV or JSON list of organisations to resolve names in")
  .addOption(
    new Option("--server <url>", "use a running server, with the key in FORMWRIGHT_API_KEY").conflicts("directory"),
  )
  .action(async (files, options) =>
    options.server
      ? (await import("./commands/extract-remote.ts")).extractRemote(files, options)
      : (await import("./commands/extract.ts")).extract(files, options),
  );

program
  .command("eval")
  .description("measure right, auto and silent on documents that have a NAME.truth.json beside them")
  .argument("<files...>", "documents, or folders of them")
  .option("--form <form>", "use this form instead of the one that each truth file names")
  .option("--misses", "list every value that is wrong or held for review")
  .option("--json", "print the figures as JSON")
  .action(async (files, options) => (await import("./commands/eval.ts")).evaluate(files, options));

const forms = program.command("forms").description("work with form definitions");
forms
  .command("list")
  .description("list the built-in forms")
  .action(async () => (await import("./commands/forms.ts")).listForms());
forms
  .command("show")
  .description("check a form file, or take a built-in form, and print it")
  .argument("<form>")
  .action(async (name) => (await import("./commands/forms.ts")).showForm(name));
forms
  .command("init")
  .description("print a definition proposed from the labels and tables in a sample")
  .argument("<sample>")
  .addOption(password())
  .action(async (sample, options) => (await import("./commands/forms.ts")).initForm(sample, options));

program
  .command("read")
  .description("print a document as the markdown that mapping sees")
  .argument("<file>")
  .addOption(password())
  .action(async (file, options) => (await import("./commands/read.ts")).read(file, options));

program
  .command("serve")
  .description("run everything on this machine")
  .option("--port <port>", "on 127.0.0.1", "8080")
  .addOption(home())
  .action(async (options) => (await import("./commands/serve.ts")).serve(options));

program
  .command("keys")
  .description("manage keys for the API")
  .command("create")
  .description("print a new key; the tenant and user are made if new")
  .requiredOption("--tenant <name>")
  .requiredOption("--scopes <list>", "of intake, review, deliver and admin, with commas")
  .option("--user <name>", "whose key it is; without this it is a program's")
  .option("--name <name>", "a key with no user sees what earlier keys of this name started")
  .addOption(home())
  .action(async (options) => (await import("./commands/keys.ts")).createKeyCommand(options));

program
  .command("service")
  .description("run one service, on the Postgres, Redis and blob store that the settings name")
  .addArgument(program.createArgument("<name>").choices(serviceNames))
  .action(async (name) => (await import("./commands/service.ts")).runService(name));

program
  .command("mcp")
  .description("run the MCP server on standard input and output, with the key in FORMWRIGHT_API_KEY")
  .requiredOption("--server <url>", "a running Formwright")
  .option("--folder <folder>", "let the assistant upload files from this folder")
  .action(async (options) => (await import("./commands/mcp.ts")).mcp(options));

program
  .command("migrate")
  .description("bring the database that the settings name up to date")
  .action(async () => (await import("./commands/service.ts")).migrate());

program
  .command("backup")
  .description("write a home's data to one archive; the server may go on running")
  .argument("<archive>")
  .addOption(home())
  .action(async (file, options) => (await import("./commands/backup.ts")).backup(file, options));

program
  .command("restore")
  .description("make a new home from a backup")
  .argument("<archive>")
  .addOption(home())
  .action(async (file, options) => (await import("./commands/backup.ts")).restore(file, options));

program
  .command("weights")
  .description("save the OCR weights in a folder that FORMWRIGHT_OCR_MODELS can name")
  .argument("<folder>")
  .action(async (folder) => (await import("./commands/weights.ts")).saveWeights(folder));

// A reader such as `head` has seen enough.
process.stdout.on("error", () => process.exit(process.exitCode));

try {
  await program.parseAsync(process.argv.length > 2 ? process.argv : [...process.argv, "serve"]);
} catch (error) {
  console.error(`formwright: ${messageOf(error)}${error instanceof CodedError ? ` (${error.code})` : ""}`);
  if (process.env.FORMWRIGHT_LOG_LEVEL === "debug") console.error(error);
  process.exitCode = 1;
}
// Pipes are written asynchronously on some systems.
await new Promise((resolve) => process.stdout.write("", resolve));
process.exit();
