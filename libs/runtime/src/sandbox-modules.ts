// A sandbox's child that runs the functions of whichever modules it is told.
import { answerCalls, type Methods } from "./sandbox-child.ts";

const methods = {
  load: async (module: string): Promise<void> => void (await import(module)),
  async run({ module, name, input }: { module: string; name: string; input: unknown }): Promise<unknown> {
    const functions: Methods = await import(module);
    return functions[name]!(input as never);
  },
};

export type ModuleMethods = typeof methods;
answerCalls(methods);
