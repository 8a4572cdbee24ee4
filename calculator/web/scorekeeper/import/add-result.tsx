/** The button for a game that was scored on paper. Its form loads when it is first pressed. */
import { useState } from "preact/hooks";
import { Button } from "../../components/button";
import { t } from "../../components/words";
import { useLaterParts } from "../use-later-parts";

export function AddResult() {
  const [isOpen, setOpen] = useState(false);
  const parts = useLaterParts(isOpen);
  return (
    <>
      <Button onClick={() => setOpen(true)}>{t("result.add")}</Button>
      {isOpen && parts && <parts.AddResultDialog onClose={() => setOpen(false)} />}
    </>
  );
}
