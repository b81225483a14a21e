import manifest from "../package.json" with { type: "json" };

export type { Approval } from "./approval/approval.ts";
export { type Client, createClient, invoke, type Paged } from "./client.ts";
export type { Diagnosis } from "./doctor.ts";
export { type ErrorCode, rejected, ToolError } from "./errors.ts";
export {
  describeSettings,
  type FlagKinds,
  flagOf,
  helpLine,
  isOn,
  type ParsedFlags,
  readFlags,
  settingFlags,
  settingsFromFlags,
} from "./flags.ts";
export { describeProgress, type Environment, type Progress } from "./github/call.ts";
export type { Clock } from "./github/clock.ts";
export { INSTRUCTIONS } from "./instructions.ts";
export { tools } from "./manifest.generated.ts";
export { nearest, quote } from "./names.ts";
export { isFields } from "./plain-data.ts";
export { type Block, labelOf } from "./render/layout.ts";
export { renderError } from "./render/text.ts";
export {
  SETTINGS,
  type Setting,
  type SettingOptions,
  type Settings,
  selectTools,
  variableOf,
} from "./settings.ts";
export { type CommandDetails, type JsonSchema, notesOn, type ToolInfo } from "./tool/info.ts";
export type { CallOptions, Invoked } from "./tool/invoke.ts";
export { type ClientOptions, createToolbox, type Toolbox } from "./toolbox.ts";

export const VERSION: string = manifest.version;
