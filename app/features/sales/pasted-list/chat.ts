import { plainOf } from "./words";

const DATE = String.raw`\d{1,4}[./-]\d\d?(?:[./-]\d{2,4})?`;
const HALF = String.raw`(?:[ap]\.?m\.?|o[os])`;
const TIME = String.raw`(?:${HALF} )?\d\d?[:.]\d\d(?:[:.]\d\d)?(?: ?${HALF})?`;
/** iOS, and a copy from any device, put it in brackets. Android's export ends it with a dash. */
const STAMP = new RegExp(
  String.raw`^(?:\[(?:${DATE},? ${TIME}|${TIME}(?:,? ${DATE})?)\]|${DATE},? ${TIME} -) ?(?<sender>[^:]{1,60}:(?: |$))?`,
);
const NOTICE =
  /uctan uca sifre|end-to-end encrypted|dahil edilmedi>?$|omitted>?$|^bu mesaj(i sildiniz| silindi)|message was deleted|\(dosya ekli\)$|^<.*(eklendi|attached).*>$|^cevapsiz (sesli|goruntulu) arama|^(iletildi|forwarded|bugun|dun|\d\d?:\d\d)$/;
const EDITED = / ?<(bu mesaj duzenlendi|this message was edited)>$|(?<=\D) \d\d:\d\d$/;

interface ChatLine {
  /** WhatsApp's own part of the line: a time stamp and a sender, or a whole notice. */
  frame: string;
  sender: string;
  message: string;
}

export function chatLine(line: string): ChatLine {
  const plain = plainOf(line);
  const stamp = STAMP.exec(plain);
  const [start, sender] = [stamp?.[0].length ?? 0, stamp?.groups?.sender ?? ""];
  const isOwnNotice = stamp !== null && sender === "" && !plain.startsWith("[");
  if (isOwnNotice || NOTICE.test(plain.slice(start, start + 300)))
    return { frame: line, sender: "", message: "" };
  return {
    frame: line.slice(0, start).trim(),
    sender,
    message: line.slice(start, EDITED.exec(plain)?.index),
  };
}
