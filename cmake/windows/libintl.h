// GLib cannot be built without gettext. With this header, GLib's own messages stay in English.
#pragma once

#include <locale.h>

#define LC_MESSAGES LC_ALL
#define gettext(text) ((char *)(text))
#define dgettext(domain, text) ((char *)(text))
#define dcgettext(domain, text, category) ((char *)(text))
#define dngettext(domain, one, many, count) ((char *)((count) == 1 ? (one) : (many)))
#define textdomain(domain) "messages"
#define bindtextdomain(domain, folder) ((char *)0)
#define bind_textdomain_codeset(domain, codeset) ((char *)0)
