import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";
import { serviceNames } from "../../services/cli/src/services.ts";
import { testModelsFolder } from "../../services/ocr/src/weights.testkit.ts";
import { eventually, launch, startServers, untilOk } from "../faults/servers.testkit.ts";
import { root, tempFolder } from "../pipeline/machine.testkit.ts";
import { startApiServer } from "./apiserver.testkit.ts";

const temp = tempFolder();
const [cluster, servers] = await Promise.all([startApiServer(temp), startServers()]);
afterAll(() => Promise.all([cluster.stop(), servers.stop()]));
const { kubectl } = cluster;
const apply = (object) => kubectl(["apply", "-f", "-"], JSON.stringify(object));
const get = (...what) => JSON.parse(kubectl(["get", ...what, "-n", "formwright", "-o", "json"]));

// KEDA is not installed here. This stand-in lets its object be applied, and checks nothing inside it.
apply({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "scaledobjects.keda.sh" },
  spec: {
    group: "keda.sh",
    scope: "Namespaced",
    names: { kind: "ScaledObject", plural: "scaledobjects" },
    versions: [
      {
        name: "v1alpha1",
        served: true,
        storage: true,
        schema: { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } },
      },
    ],
  },
});
await eventually(() => kubectl(["get", "scaledobjects"]));

const [, ...entrypoint] = JSON.parse(
  /^ENTRYPOINT (.*)$/m.exec(readFileSync(join(root, "deploy/Dockerfile"), "utf8"))[1],
);

/** Does a kubelet's part: the image's entry point, with the container's arguments and the settings that it refers to. */
function startContainer({ args, envFrom }, image = { FORMWRIGHT_OCR_MODELS: testModelsFolder() }) {
  const settings = envFrom.flatMap(({ configMapRef, secretRef }) =>
    configMapRef
      ? Object.entries(get("configmap", configMapRef.name).data)
      : Object.entries(get("secret", secretRef.name).data).map(([name, value]) => [name, atob(value)]),
  );
  const HOME = join(temp.folder, "home");
  mkdirSync(HOME, { recursive: true });
  return launch(process.execPath, [...entrypoint.map((path) => join(root, path)), ...args], {
    PATH: process.env.PATH,
    HOME,
    ...image,
    ...Object.fromEntries(settings),
  });
}

const containerOf = (kind, name) => get(kind, name).spec.template.spec.containers[0];
const urlOf = (container, { httpGet }) =>
  `http://127.0.0.1:${container.ports.find(({ name }) => name === httpGet.port).containerPort}${httpGet.path}`;

describe.for(readdirSync(join(root, "k8s/overlays")))("the %s overlay", (overlay) => {
  test("is accepted, and every pod meets the restricted level", () => {
    kubectl(["delete", "--ignore-not-found", "--wait=false", "-n", "formwright", "job,deployment", "--all"]);
    kubectl(["apply", "-k", join(root, "k8s/overlays", overlay)]);
    apply({
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name: "formwright", namespace: "formwright" },
      stringData: servers.secrets,
    });
    const workloads = get("deployments,jobs").items;
    expect(workloads.map(({ metadata }) => metadata.name)).toEqual(
      expect.arrayContaining([...serviceNames, "migrate"]),
    );
    // The level is enforced on pods, so each template is offered as one.
    const pod = (spec) =>
      kubectl(
        ["create", "--dry-run=server", "-f", "-"],
        JSON.stringify({ apiVersion: "v1", kind: "Pod", metadata: { name: "trial", namespace: "formwright" }, spec }),
      );
    for (const { spec } of workloads) pod(spec.template.spec);
    expect(() => pod({ containers: [{ name: "root", image: "any" }] })).toThrow(/violates PodSecurity "restricted/);
  });

  test("its migration job completes", async () => {
    expect(await startContainer(containerOf("job", "migrate")).exited).toBe(0);
  });

  test.for(serviceNames)("%s starts, passes its probes and stops on SIGTERM", async (name) => {
    const container = containerOf("deployment", name);
    const service = startContainer(container);
    try {
      for (const probe of [container.startupProbe, container.readinessProbe, container.livenessProbe]) {
        await Promise.race([
          untilOk(urlOf(container, probe)),
          service.exited.then(() => Promise.reject(new Error(service.output))),
        ]);
      }
    } finally {
      await service.stop("SIGTERM");
    }
    expect(await service.exited).toBe(0);
  });
});

test("an OCR worker that can get no weights refuses to start", async () => {
  await using hub = await listen((_, response) => response.writeHead(403).end());
  const worker = startContainer(containerOf("deployment", "ocr"), { HF_ENDPOINT: hub.url });
  expect(await worker.exited).toBe(1);
  expect(worker.output).toMatch(/FORMWRIGHT_OCR_MODELS/);
});

test("the Compose file is valid and has every service", () => {
  const env = { ...process.env, POSTGRES_PASSWORD: "x", S3_SECRET: "x", FORMWRIGHT_SECRET_KEY: "x" };
  const listed = execFileSync("docker-compose", ["-f", join(root, "deploy/compose.yaml"), "config", "--services"], {
    env,
    encoding: "utf8",
  });
  expect(listed.split("\n")).toEqual(expect.arrayContaining(serviceNames));
});
