import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { simpleParser, type ParsedMail } from "mailparser";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";

/** A real mail server on the loopback address, and the variables that point Vitrin at it. */
export async function startSmtp(port = 0, options: SMTPServerOptions = {}) {
  const received: ParsedMail[] = [];
  const smtp = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onData(stream, _session, done) {
      simpleParser(stream, (error, mail) => {
        if (!error) received.push(mail);
        done(error);
      });
    },
    ...options,
  });
  await once(smtp.listen(port, "127.0.0.1"), "listening");
  const bound = (smtp.server.address() as AddressInfo).port;
  return {
    port: bound,
    received,
    env: { SMTP_URL: `smtp://127.0.0.1:${bound}`, MAIL_FROM: "site@example.com" },
    stop: () => new Promise<void>((resolve) => smtp.close(resolve)),
  };
}
