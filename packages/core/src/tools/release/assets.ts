// Puts one asset in place, so that a failure loses nothing and a repeat finishes the work.
import { attempt, ToolError } from "../../errors.ts";
import { sameName } from "../../names.ts";
import { type RepoScope, repoParameters } from "../../tool/context.ts";
import { uploadOf } from "../../tool/local-files.ts";
import { NEEDS_CONTENTS, settleDeletion, settleWrite } from "../repo/writes.ts";
import type { AssetFile } from "./asset-files.ts";
import { type Release, readRelease } from "./lookup.ts";

/** The names that a replacement passes through. */
const INCOMING = ".github-tools-new";
const OUTGOING = ".github-tools-old";

type Asset = Release["assets"][number];

export interface ReleaseScope extends RepoScope {
  release: Release;
}

export function isIncomplete({ state, name }: Asset): boolean {
  return state !== "uploaded" || name.endsWith(INCOMING) || name.endsWith(OUTGOING);
}

function assetNamed({ assets }: Release, name: string): Asset | undefined {
  return assets.find((asset) => sameName(asset.name, name));
}

/** The finished asset that has the file's name and, as far as GitHub can tell, other bytes. */
export function conflictingAsset(release: Release, file: AssetFile): Asset | undefined {
  const asset = assetNamed(release, file.name);
  return asset?.state === "uploaded" && asset.digest !== file.digest ? asset : undefined;
}

export function holdsAlready(release: Release, file: AssetFile): boolean {
  const asset = assetNamed(release, file.name);
  return asset?.state === "uploaded" && asset.digest === file.digest;
}

export async function putAsset(
  scope: ReleaseScope,
  file: AssetFile,
  onSent: (bytes: number) => void,
): Promise<"uploaded" | "replaced" | "unchanged"> {
  const [named, incoming, outgoing] = ["", INCOMING, OUTGOING].map((suffix) =>
    assetNamed(scope.release, file.name + suffix),
  );
  const present = named?.state === "uploaded" ? named : undefined;
  // An earlier run may have left these. An outgoing asset stays until something has taken its place.
  for (const leftover of [present ? outgoing : named, incoming]) {
    if (leftover) await deleteAsset(scope, leftover);
  }

  if (holdsAlready(scope.release, file)) {
    onSent(file.size);
    return "unchanged";
  }
  const fresh = await send(scope, file, present ? file.name + INCOMING : file.name, onSent);
  if (present) await swap(scope, present, fresh, file.name);
  const old = present ?? outgoing;
  if (old) await deleteAsset(scope, old);
  return old ? "replaced" : "uploaded";
}

/** A name is held by one asset at a time, so the old one steps aside, and back if the new one fails. */
async function swap(scope: ReleaseScope, old: Asset, fresh: Asset, name: string): Promise<void> {
  await renameAsset(scope, old, name + OUTGOING);
  const renamed = await attempt(renameAsset(scope, fresh, name));
  if (!(renamed instanceof ToolError)) return;
  const restored = await attempt(renameAsset(scope, old, old.name));
  throw restored instanceof ToolError
    ? renamed.adding(`The old asset is kept as ${name + OUTGOING}.`)
    : renamed;
}

async function currentAssets(scope: ReleaseScope): Promise<Asset[]> {
  return (await readRelease(scope, scope.release.id)).assets;
}

async function send(
  scope: ReleaseScope,
  file: AssetFile,
  name: string,
  onSent: (bytes: number) => void,
): Promise<Asset> {
  const { github, release } = scope;
  const write = github.undocumented(
    "POST /repos/{owner}/{repo}/releases/{release_id}/assets",
    { ...repoParameters(scope), release_id: release.id },
    {
      baseUrl: github.host.addresses.uploads,
      query: { name },
      headers: { "content-type": "application/octet-stream" },
      upload: uploadOf(file, onSent),
    },
  );
  // Older servers give no digest.
  const isWhole = ({ state, size, digest }: Asset) =>
    state === "uploaded" && size === file.size && (digest ?? file.digest) === file.digest;
  const asset = await settleWrite(
    write.then(({ json }) => json as Asset),
    {
      needs: NEEDS_CONTENTS,
      readBack: async () =>
        (await currentAssets(scope)).find((each) => each.name === name && isWhole(each)),
    },
  );
  if (isWhole(asset)) return asset;
  await deleteAsset(scope, asset);
  throw new ToolError(
    "upstream_error",
    `${file.name} arrived with other bytes than it had, and was removed.`,
    {
      hint: "Wait until the file is finished, then upload it again.",
    },
  );
}

function renameAsset(scope: ReleaseScope, { id }: Asset, name: string): Promise<Asset> {
  return settleWrite(
    scope.github.rest("PATCH /repos/{owner}/{repo}/releases/assets/{asset_id}", {
      ...repoParameters(scope),
      asset_id: id,
      name,
    }),
    {
      needs: NEEDS_CONTENTS,
      readBack: async () =>
        (await currentAssets(scope)).find((asset) => asset.id === id && asset.name === name),
    },
  );
}

function deleteAsset(scope: ReleaseScope, { id }: Asset): Promise<void> {
  return settleDeletion(
    scope.github.rest("DELETE /repos/{owner}/{repo}/releases/assets/{asset_id}", {
      ...repoParameters(scope),
      asset_id: id,
    }),
    {
      needs: NEEDS_CONTENTS,
      isGone: async () => (await currentAssets(scope)).every((asset) => asset.id !== id),
    },
  );
}

/** The file that an incomplete asset is waiting for. */
export function awaitedName({ name }: Asset): string {
  return name.replace(INCOMING, "").replace(OUTGOING, "");
}
