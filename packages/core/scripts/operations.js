// Checks every .graphql file against GitHub's published schema, and compiles each operation
// into its types and the joinable form that src/github/documents.ts describes.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { codegen } from "@graphql-codegen/core";
import * as operationTypes from "@graphql-codegen/typescript-operations";
import * as graphql from "graphql";

const CREATES_CONTENT =
  /^(create(Issue|PullRequest|Discussion)|add(Comment|DiscussionComment|PullRequestReview\w*|ProjectV2DraftIssue)|convertProjectV2DraftIssueItemToIssue)$/;

/** What a fine-grained or App token needs for a mutation; GraphQL errors do not say. First match wins. */
const PERMISSIONS = [
  [/ProjectV2/, "Projects: write"],
  [/Discussion/, "Discussions: write"],
  [/^mergePullRequest|Refs?$|Commit|LinkedBranch/, "Contents: write"],
  [/PullRequest|Review/, "Pull requests: write"],
  [/Issue|BlockedBy/, "Issues: write"],
  [/Star$/, "Starring: write"],
  [/Comment|Label|Assign|Reaction/, "Issues: write (Pull requests: write on a pull request)"],
];

export async function generateOperations(folder) {
  const schemaFile = new URL("schema.graphql", import.meta.resolve("@octokit/graphql-schema"));
  const published = readFileSync(schemaFile, "utf8");
  const schemaAst = graphql.parse(`${published}\ndirective @optional on FIELD | INLINE_FRAGMENT`, {
    noLocation: true,
  });
  const schema = graphql.buildASTSchema(schemaAst, { assumeValid: true });

  const document = graphql.concatAST(
    readdirSync(folder, { recursive: true })
      .filter((file) => file.endsWith(".graphql"))
      .sort()
      .map((file) =>
        graphql.parse(new graphql.Source(readFileSync(join(folder, file), "utf8"), file)),
      ),
  );
  const errors = graphql.validate(schema, document);
  if (errors.length > 0) throw new Error(errors.join("\n\n"));

  const types = await codegen({
    filename: "operations.ts",
    schema: schemaAst,
    schemaAst: schema,
    documents: [{ document: optionalAsConditional(document) }],
    config: { defaultScalarType: "string", skipTypename: true },
    plugins: [{ operationTypes: {} }],
    pluginMap: { operationTypes },
    skipDocumentsValidation: true,
  });
  const marked = withGuardMarks(schema, document);
  const imports = 'import type { Mutation, Query } from "./documents.ts";';
  return [imports, types, ...compile(schema, marked)].join("\n");
}

/** To the type generator, a field that may be left out is one under `@include`. */
function optionalAsConditional(document) {
  const [include] = graphql.parse("{ a @include(if: $optional) }").definitions[0].selectionSet
    .selections[0].directives;
  return graphql.visit(document, {
    Directive(node, _key, _list, _path, ancestors) {
      if (node.name.value !== "optional") return undefined;
      // A type that the server lacks never occurs, so its fragment's fields keep their types.
      return ancestors.at(-1).kind === "Field" ? include : null;
    },
  });
}

/** Which marks a type's selections get. src/guard/guard.ts says what each selects. */
function guardMarks(type) {
  const fields = graphql.isObjectType(type) ? type.getFields() : {};
  return [
    type.name === "Repository" && "repository",
    /^(Issue|PullRequest|PullRequestReviewThread|Discussion|Ref)$/.test(type.name) &&
      "inRepository",
    type.name === "ProjectV2" && "board",
    type.name === "ProjectV2Item" && "onBoard",
    type.name === "PullRequest" && "pullRequest",
    fields.authorAssociation && fields.viewerDidAuthor && "authored",
  ].filter(Boolean);
}

function withGuardMarks(schema, document) {
  const typeInfo = new graphql.TypeInfo(schema);
  const visitor = {
    SelectionSet: {
      leave(node) {
        const hasText = node.selections.some(({ name }) =>
          /^(title|body|bodyText|headRefName|headRefOid)$/.test(name?.value),
        );
        const marks = guardMarks(typeInfo.getParentType()).filter(
          (mark) => hasText || !/^(authored|pullRequest)$/.test(mark),
        );
        return { ...node, marks };
      },
    },
  };
  return graphql.visit(document, graphql.visitWithTypeInfo(typeInfo, visitor));
}

function compile(schema, document) {
  const facts = new Map(document.definitions.map((node) => [node, inspect(schema, node)]));
  const fragments = new Map(
    document.definitions
      .filter((node) => node.kind === "FragmentDefinition")
      .map((node) => [node.name.value, node]),
  );
  const reachedFrom = (definition) => {
    const reached = new Set([definition]);
    for (const node of reached) {
      for (const name of facts.get(node).spreads) reached.add(fragments.get(name));
    }
    return [...reached];
  };
  // A fragment that uses variables differs for each operation in a joined document.
  const fragmentName = (name) =>
    reachedFrom(fragments.get(name)).some((node) => facts.get(node).usesVariables)
      ? `%${name}`
      : name;

  const fragmentTexts = [...fragments].map(([name, node]) => {
    const selection = printSelections(node.selectionSet, fragmentName);
    const text = `fragment ${fragmentName(name)} on ${node.typeCondition.name.value}{${selection}}`;
    return `const ${name}Text = ${JSON.stringify(text)};`;
  });
  const operations = document.definitions
    .filter((node) => node.kind === "OperationDefinition")
    .map((node) => {
      const name = node.name.value;
      const [, ...used] = reachedFrom(node);
      const roots = node.selectionSet.selections.map((field) => field.name.value);
      const isMutation = node.operation === "mutation";
      const lane = [node, ...used].map((each) => facts.get(each).lane).find(Boolean);
      const compiled = {
        kind: node.operation,
        name,
        variables: Object.fromEntries(
          node.variableDefinitions.map(({ variable, type, defaultValue }) => [
            variable.name.value,
            graphql.print(type) + (defaultValue ? `=${graphql.print(defaultValue)}` : ""),
          ]),
        ),
        selection: printSelections(node.selectionSet, fragmentName, true),
        lane,
        creations:
          (isMutation && roots.filter((root) => CREATES_CONTENT.test(root)).length) || undefined,
        permission: isMutation
          ? permissionFor(roots[0])
          : { projects: "Projects: read", teams: "Members: read" }[lane],
      };
      const texts = used.map(({ name: { value } }) => `"${fragmentName(value)}": ${value}Text`);
      const kind = isMutation ? "Mutation" : "Query";
      const type = `${kind}<${name}${kind}, ${name}${kind}Variables>`;
      const fields = `${JSON.stringify(compiled).slice(1, -1)}, fragments: { ${texts.join(", ")} }`;
      return `export const ${name}Document: ${type} = { ${fields} };`;
    });
  return [...fragmentTexts, ...operations];
}

function permissionFor(mutation) {
  const permission = PERMISSIONS.find(([pattern]) => pattern.test(mutation))?.[1];
  if (permission) return permission;
  throw new Error(
    `Add what a token needs for ${mutation} to PERMISSIONS in scripts/operations.js.`,
  );
}

function inspect(schema, definition) {
  const found = { spreads: [], usesVariables: false, lane: undefined };
  const typeInfo = new graphql.TypeInfo(schema);
  const visitor = {
    FragmentSpread: (node) => void found.spreads.push(node.name.value),
    Variable: () => {
      found.usesVariables = true;
    },
    StringValue: (node) => {
      if (/[%<>$^]|\.\.\./.test(node.value)) throw new Error(`Pass "${node.value}" as a variable.`);
    },
    Field: (node) => {
      const { name } = typeInfo.getParentType();
      if (/^ProjectV2/.test(name)) {
        found.lane = "projects";
      } else if (/^Team/.test(name) && found.lane !== "projects") {
        found.lane = "teams";
      } else if (name === "Query" && node.name.value === "organization") {
        found.lane ??= "organizations";
      }
    },
  };
  graphql.visit(definition, graphql.visitWithTypeInfo(typeInfo, visitor));
  return found;
}

function printSelections({ selections, marks }, fragmentName, isRoot = false) {
  const printAll = (nodes) =>
    nodes
      .map((node) => graphql.stripIgnoredCharacters(graphql.print(node)).replaceAll("$", "$%"))
      .join(" ");
  const printOne = (node) => {
    if (isRoot && node.kind !== "Field") {
      throw new Error("An operation's top level can only hold fields.");
    }
    const sent = node.directives.filter(({ name }) => name.value !== "optional");
    const inner = node.selectionSet ? `{${printSelections(node.selectionSet, fragmentName)}}` : "";
    const tail = printAll(sent) + inner;
    const marked = (name, text) =>
      sent.length < node.directives.length ? `<${name}|${text}>` : text;
    if (node.kind === "FragmentSpread") return `...${fragmentName(node.name.value)}${tail}`;
    if (node.kind === "InlineFragment") {
      const type = node.typeCondition?.name.value;
      return marked(type, `...${type ? ` on ${type}` : ""}${tail}`);
    }
    const name = node.name.value;
    const alias = isRoot ? `%${node.alias?.value ?? name}` : node.alias?.value;
    const args = node.arguments.length > 0 ? `(${printAll(node.arguments)})` : "";
    return marked(name, `${alias ? `${alias}:` : ""}${name}${args}${tail}`);
  };
  return [...selections.map(printOne), ...marks.map((mark) => `^${mark}`)].join(" ");
}
