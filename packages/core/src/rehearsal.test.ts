import { Socket } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { rehearse } from "./rehearsal.ts";
import { createToolbox } from "./toolbox.ts";

test("the rehearsal goes the whole way, from arguments through a reply to text", async () => {
  const text = await rehearse();
  expect(text).toContain("people (3):\nlogin\nmona\nmona\nmona");
  expect(text).toContain("body:\n```\nText\n```");
});

test("warming up opens no connection and asks for no token", async () => {
  const connect = vi.spyOn(Socket.prototype, "connect");
  onTestFinished(() => connect.mockRestore());
  const token = vi.fn(() => "dummy");
  await createToolbox({ token, env: {}, baseUrl: "http://127.0.0.1:0" }).warmUp();
  expect(connect).not.toHaveBeenCalled();
  expect(token).not.toHaveBeenCalled();
});
