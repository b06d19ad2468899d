import { can } from "~/access/actor";
import { isSwitchedOn } from "~/access/workspace.server";
import { listContacts } from "~/features/contacts/list-contacts.server";
import { listProceedings } from "~/features/proceedings/list-proceedings.server";
import { listTasks } from "~/features/tasks/list-tasks.server";
import { translateTitle } from "~/i18n/translate.server";
import { wordsOf } from "~/platform/words";
import type { MenuGroup, Page } from "~/shell/navigation/items";
import type { SearchSource } from "./search.server";

export const contactSource: SearchSource = {
  needs: "customers:list",
  async find(context, q, size) {
    const { content } = await listContacts(context, { q, size, uncounted: true });
    return content.map(({ id, name, avatar, email, displayPhone }) => ({
      id,
      name,
      detail: email ?? displayPhone,
      avatar,
      link: `/admin/customers/${id}`,
    }));
  },
};

export const proceedingSource: SearchSource = {
  needs: "proceedings:list",
  async find(context, q, size) {
    const { content } = await listProceedings(context, { q, size, uncounted: true });
    return content.map(({ id, number, name, contact }) => ({
      id,
      name: `#${number} ${name}`,
      detail: contact.name,
      avatar: null,
      link: `/admin/proceedings?q=${encodeURIComponent(`#${number}`)}`,
    }));
  },
};

export const taskSource: SearchSource = {
  needs: "tasks:list",
  async find(context, q, size) {
    const { content } = await listTasks(context, { show: "all", q, size, uncounted: true });
    return content.map(({ id, title, contact, responsible }) => ({
      id,
      name: title,
      detail: (contact ?? responsible)?.name ?? null,
      avatar: null,
      link: `/admin/tasks/${id}`,
    }));
  },
};

/** Finds a page by the starts of the words in its title or its group's, in the reader's language. */
export function pageSource(entries: (Page | MenuGroup)[]): SearchSource {
  const pages = entries.flatMap((entry): (Page & { group?: Page["title"] })[] =>
    "children" in entry ? entry.children.map((page) => ({ ...page, group: entry.title })) : [entry],
  );

  return {
    needs: "signed-in",
    find({ actor, firm, language }, query, size) {
      const typed = wordsOf(query);
      const matches = (words: string[]): boolean =>
        typed.length > 0 && typed.every((start) => words.some((word) => word.startsWith(start)));

      const hits = pages
        .filter(({ needs, app }) => can(actor, needs) && isSwitchedOn({ firm }, app))
        .map(({ title, group, link }) => ({
          id: link,
          name: translateTitle(language, title),
          detail: group ? translateTitle(language, group) : null,
          avatar: null,
          link,
        }))
        .filter(({ name, detail }) => matches(wordsOf(`${name} ${detail ?? ""}`)));
      return Promise.resolve(hits.slice(0, size));
    },
  };
}
