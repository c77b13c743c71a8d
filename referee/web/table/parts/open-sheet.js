import { ApiError } from "../../common/api.js";
import { FileError } from "../../common/files.js";
import { OpenButton } from "../../common/open-button.js";
import { html, useState } from "../../common/ui.js";
import { openSheet } from "../model/file.js";
import { go } from "../route.js";
import { replaceSheet } from "../store.js";
import { t } from "../words/index.js";
import { Why } from "./notices.js";

export function OpenSheet() {
  const [failure, setFailure] = useState(null);
  async function open(file) {
    setFailure(null);
    try {
      replaceSheet("open", await openSheet(file));
      go("sheet");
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

const reveal = (element) => element && queueMicrotask(() => element.scrollIntoView(false));

function why(error) {
  if (error instanceof FileError) return t(`file_${error.code}`);
  return error.retryable ? t("file_offline") : html`${t("file_refused")} <${Why} error=${error} />`;
}
