/** The button for a game that was scored on paper. Its form loads when it is first pressed. */
import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { t } from "../../components/words";
import { useLazyComponents } from "../use-lazy-components";

export function AddResult() {
  const [isOpen, setOpen] = useState(false);
  const lazy = useLazyComponents(isOpen);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("result.add")}</Button>
      {isOpen && lazy && <lazy.AddResultDialog onClose={() => setOpen(false)} />}
    </>
  );
}
