import { Fragment, type CSSProperties, type ReactNode } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Palette } from "~/features/settings/palette";
import type { Brand } from "~/features/settings/settings.server";
import { currentLanguage } from "~/lib/language";
import { t } from "~/locales/translate";

/** A mail's content, ready to render. All fields are plain text. */
export interface Letter {
  /** The brand's colours, if the owner has chosen one. */
  palette: Palette | null;
  brand: Brand;
  subject: string;
  paragraphs: string[];
  details: { label: string; value: string }[];
  link?: { label: string; url: string };
  unsubscribeUrl?: string;
  footer: string[];
}

// The light theme of ui/styles.css. Mail clients support no style sheets, variables or web fonts.
const COLOR = {
  page: "#faf7f2",
  surface: "#ffffff",
  ink: "#211c17",
  muted: "#665d53",
  line: "#e3dccf",
  accent: "#a2431c",
  deep: "#22362d",
  onDeep: "#f2ece3",
};
const SANS = "-apple-system, 'Segoe UI', Roboto, Arial, sans-serif";
const SERIF = "Georgia, 'Times New Roman', serif";
const BODY: CSSProperties = { font: `15px/24px ${SANS}`, color: COLOR.ink, wordBreak: "break-word" };
const SMALL: CSSProperties = { ...BODY, font: `13px/20px ${SANS}`, color: COLOR.muted };

export function letterText({ brand, paragraphs, details, link, unsubscribeUrl, footer }: Letter): string {
  const blocks = [
    ...paragraphs,
    // Indented, so that a line of a visitor's message cannot pass for another field.
    details.map(({ label, value }) => `${label}: ${splitLines(value).join("\n  ")}`).join("\n"),
    link && `${link.label}:\n${link.url}`,
    ["-- ", brand.name, ...footer].join("\n"),
    unsubscribeUrl && `${t("mail:frame.unsubscribe")}:\n${unsubscribeUrl}`,
  ];
  return `${blocks.filter(Boolean).join("\n\n")}\n`;
}

export function letterHtml(letter: Letter): string {
  return `<!doctype html>${renderToStaticMarkup(<Page {...letter} />)}`;
}

function Page(letter: Letter): ReactNode {
  const { brand, subject, unsubscribeUrl, footer } = letter;
  return (
    <html lang={currentLanguage()}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{subject}</title>
      </head>
      <body style={{ margin: 0, background: COLOR.page }}>
        <Box style={{ padding: "24px 12px", background: COLOR.page }}>
          <div style={{ maxWidth: 560, margin: "0 auto" }}>
            <Box
              style={{
                padding: "20px 24px",
                background: (letter.palette ?? COLOR).deep,
                borderRadius: "12px 12px 0 0",
              }}
            >
              <div style={{ ...BODY, font: `24px/32px ${SERIF}`, color: COLOR.onDeep }}>{brand.name}</div>
              {brand.tagline && <div style={{ ...SMALL, color: COLOR.onDeep }}>{brand.tagline}</div>}
            </Box>
            <Content {...letter} />
            <Box style={{ ...SMALL, padding: "16px 24px" }}>
              <Lines text={[brand.name, ...footer].join("\n")} />
              {unsubscribeUrl && (
                <p style={{ margin: "12px 0 0" }}>
                  <a href={unsubscribeUrl} style={{ color: COLOR.muted }}>
                    {t("mail:frame.unsubscribe")}
                  </a>
                </p>
              )}
            </Box>
          </div>
        </Box>
      </body>
    </html>
  );
}

function Content({ subject, paragraphs, details, link, palette }: Letter): ReactNode {
  const rule = `1px solid ${COLOR.line}`;
  return (
    <Box
      style={{ ...BODY, padding: 24, background: COLOR.surface, border: rule, borderRadius: "0 0 12px 12px" }}
    >
      <h1 style={{ margin: "0 0 16px", font: `22px/30px ${SERIF}` }}>{subject}</h1>
      {paragraphs.map((text, index) => (
        <p key={index} style={{ margin: "0 0 16px" }}>
          <Lines text={text} />
        </p>
      ))}
      {details.map(({ label, value }, index) => (
        <div key={index} style={{ padding: "10px 0", borderTop: rule }}>
          <div style={SMALL}>{label}</div>
          <Lines text={value} />
        </div>
      ))}
      {link && <LinkButton {...link} color={(palette ?? COLOR).accent} />}
    </Box>
  );
}

function LinkButton({ label, url, color }: { label: string; url: string } & { color: string }): ReactNode {
  // Outlook ignores a link's padding but draws its border.
  const border = { border: `solid ${color}`, borderWidth: "10px 20px", borderRadius: 8 };
  const look = { background: color, color: COLOR.surface, fontWeight: 600, textDecoration: "none" };
  return (
    <>
      <p style={{ margin: "16px 0" }}>
        <a href={url} style={{ display: "inline-block", ...border, ...look }}>
          {label}
        </a>
      </p>
      <p style={{ ...SMALL, margin: 0 }}>
        <Lines text={`${t("mail:frame.linkFallback")}\n${url}`} />
      </p>
    </>
  );
}

/** A table cell is the only element whose padding and background all mail clients render. */
function Box({ style, children }: { style: CSSProperties; children: ReactNode }): ReactNode {
  return (
    <table role="presentation" width="100%" cellPadding={0} cellSpacing={0} style={{ tableLayout: "fixed" }}>
      <tbody>
        <tr>
          <td style={style}>{children}</td>
        </tr>
      </tbody>
    </table>
  );
}

function Lines({ text }: { text: string }): ReactNode {
  return splitLines(text).map((line, index) => (
    <Fragment key={index}>
      {index > 0 && <br />}
      {line}
    </Fragment>
  ));
}

function splitLines(text: string): string[] {
  return text.split(/\r\n?|\n/);
}
