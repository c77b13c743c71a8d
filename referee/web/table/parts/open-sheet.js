import { ApiError } from "../../common/api.js";
import { FileError } from "../../common/files.js";
import { OpenButton } from "../../common/open-button.js";
import { html, useState } from "../../common/ui.js";
import { readSheet } from "../model/file.js";
import { refusal } from "../refusal.js";
import { go } from "../route.js";
import { openSheet } from "../store.js";
import { t } from "../words/index.js";
import { reveal } from "./screen.js";

export function OpenSheet() {
  const [failure, setFailure] = useState(null);
  async function open(file) {
    setFailure(null);
    try {
      const sheet = await readSheet(file);
      go("sheet");
      openSheet(sheet);
    } catch (error) {
      if (!(error instanceof FileError || error instanceof ApiError)) throw error;
      setFailure({ name: file.name, error });
    }
  }
  return html`
    <${OpenButton} onFile=${open}>${t("open_file")}<//>
    ${failure && html`
      <p class="notice error" role="alert" ref=${reveal}>
        ${t("cannot_open", { file: html`<bdi>${failure.name}</bdi>`, why: why(failure.error) })}
      </p>
    `}
  `;
}

function why(error) {
  if (error instanceof FileError) {
    return [t(`file_${error.code}`), error.line ? ` ${t("file_slip", error)}` : ""];
  }
  if (error.retryable) return t("file_offline");
  return html`${t("file_refused")} ${refusal(error, error.body)}`;
}
