import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { t } from "../../components/words";

export function QrCode({ text }: { text: string }) {
  const code = useMemo(() => {
    try {
      return encode(text, { ecc: "L", border: 4 });
    } catch {
      return undefined;
    }
  }, [text]);
  if (!code) return <p class="warning">{t("share.too-long")}</p>;
  const squares = code.data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${code.size} ${code.size}`}
      role="img"
      aria-label={t("share.qr")}
    >
      <path d={squares.join("")} />
    </svg>
  );
}
