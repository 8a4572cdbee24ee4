import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../components/words";

/** Past this, the squares are too small for one phone to read from another's screen. */
const MAX_CHARACTERS = 1000;

/** A QR code of the `whole` link, or else of the `short` one, which omits the players' cards. */
export function QrCode({ whole, short }: { whole: string; short: string }) {
  const text = [whole, short].find(({ length }) => length <= MAX_CHARACTERS);
  const code = useMemo(() => text && encode(text, { ecc: "L", border: 4 }), [text]);
  if (!code) return <p class="warning">{t("send.qr.too-long")}</p>;
  const squares = code.data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <>
      <svg
        class="qr-code"
        viewBox={`0 0 ${code.size} ${code.size}`}
        role="img"
        aria-label={t("send.qr")}
      >
        <path d={squares.join("")} />
      </svg>
      {text !== whole && <p class="hint">{t("send.qr.short")}</p>}
    </>
  );
}
