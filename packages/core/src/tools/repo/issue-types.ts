import * as z from "zod";
import { ToolError } from "../../errors.ts";
import { OrganizationIssueTypesDocument } from "../../github/operations.generated.ts";
import { nodesOf } from "../../github/paging.ts";
import { quote } from "../../names.ts";
import { nameArg, repoArg } from "../../tool/args.ts";
import { defineMethod } from "../../tool/define.ts";
import { lower, unavailableParts, unavailableResult } from "../../tool/results.ts";
import { atMostOne, enforce } from "../../tool/rules.ts";
import { bareLogin } from "../people/lookup.ts";

export const issueTypes = defineMethod({
  title: "List an organization's issue types and issue fields",
  input: z.strictObject({
    owner: nameArg.optional().meta({ help: "An organization. Default: the repository's owner." }),
    repo: repoArg,
  }),
  output: z.object({
    owner: z.string(),
    issue_types: z
      .array(
        z.object({ name: z.string(), description: z.string().nullable(), enabled: z.boolean() }),
      )
      .nullable(),
    issue_fields: z
      .array(z.object({ name: z.string(), type: z.string(), options: z.array(z.string()) }))
      .nullable(),
    unavailable: unavailableResult,
  }),
  subject: "owner",
  examples: [{ owner: "acme" }],

  async run(args, context) {
    enforce(atMostOne(args, "owner", "repo"));
    const scope = args.owner ? undefined : await context.repository(args.repo);
    const github = scope?.github ?? (await context.github());
    const login = scope?.repo.owner ?? bareLogin(args.owner ?? "");
    const { data, errorAt } = await github.queryPartial(OrganizationIssueTypesDocument, { login });
    if (!data.organization) throw errorAt("") ?? notAnOrganization(login);

    const { issueTypes: types, issueFields: fields } = data.organization;
    const whyMissing = (field: string) =>
      errorAt(`organization.${field}`) ?? github.whyMissing(field);
    return {
      owner: data.organization.login,
      issue_types: types
        ? nodesOf(types).map(({ name, description, isEnabled }) => ({
            name,
            description,
            enabled: isEnabled,
          }))
        : null,
      issue_fields: fields
        ? nodesOf(fields).map((field) => ({
            name: field.name,
            type: lower(field.dataType),
            options: "options" in field ? field.options.map(({ name }) => name) : [],
          }))
        : null,
      unavailable: unavailableParts({
        issue_types: whyMissing("issueTypes"),
        issue_fields: whyMissing("issueFields"),
      }),
    };
  },
});

function notAnOrganization(login: string): ToolError {
  return new ToolError("not_found", `${quote(login)} is not an organization.`, {
    hint: "Only organizations have issue types and fields. Elsewhere, kind becomes a type: label.",
  });
}
