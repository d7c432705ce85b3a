import { execFileSync } from "node:child_process";
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { join } from "node:path";
import { eventually, freePort, launch } from "../faults/servers.testkit.ts";

const flags = (settings) => Object.entries(settings).map(([name, value]) => `--${name}=${String(value)}`);

/** A real kube-apiserver on loopback. No kubelet runs, so it admits and stores but starts nothing. */
export async function startApiServer({ folder, write }) {
  const [client, peer, port] = [await freePort(), await freePort(), await freePort()];
  const [clientUrl, peerUrl] = [client, peer].map((number) => `http://127.0.0.1:${number}`);
  const token = randomUUID();
  const key = write(
    "account.key",
    generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs1", format: "pem" }),
  );
  const etcd = launch(
    "etcd",
    flags({
      "data-dir": join(folder, "etcd"),
      "listen-client-urls": clientUrl,
      "advertise-client-urls": clientUrl,
      "listen-peer-urls": peerUrl,
      "initial-advertise-peer-urls": peerUrl,
      "initial-cluster": `default=${peerUrl}`,
    }),
  );
  const server = launch(
    "kube-apiserver",
    flags({
      "etcd-servers": clientUrl,
      "bind-address": "127.0.0.1",
      "advertise-address": "127.0.0.1",
      "endpoint-reconciler-type": "none",
      "secure-port": port,
      "cert-dir": folder,
      "token-auth-file": write("tokens.csv", `${token},admin,1,system:masters\n`),
      "service-account-key-file": key,
      "service-account-signing-key-file": key,
      "service-account-issuer": "https://127.0.0.1",
      "disable-admission-plugins": "ServiceAccount",
    }),
  );
  const connection = flags({
    server: `https://127.0.0.1:${port}`,
    token,
    "certificate-authority": join(folder, "apiserver.crt"),
    "cache-dir": join(folder, "cache"),
    kubeconfig: write("kubeconfig", ""),
  });
  const kubectl = (args, input) =>
    execFileSync("kubectl", [...connection, "--warnings-as-errors", ...args], {
      input,
      encoding: "utf8",
      stdio: "pipe",
    });
  await eventually(() => kubectl(["get", "--raw", "/readyz"]));
  return { kubectl, stop: () => Promise.all([server.stop(), etcd.stop()]) };
}
