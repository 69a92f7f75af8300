// A Node driver's loop: a resume comes as a line of JSON, and its PDF and times go back.
import { createInterface } from "node:readline";

export async function serve(render) {
  for await (const line of createInterface({ input: process.stdin })) {
    const resume = JSON.parse(line);
    const [started, used] = [performance.now(), process.cpuUsage()];
    const pdf = await render(resume);
    const [elapsed, { user, system }] = [performance.now() - started, process.cpuUsage(used)];
    const processor = (user + system) / 1000;
    console.log(JSON.stringify({ elapsed, processor, pdf: Buffer.from(pdf).toString("base64") }));
  }
}
