/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "ui/pw-tabs.h"

#include "model/pw-archive.h"
#include "model/pw-signals.h"
#include "ui/compat/pw-containers.h"
#include "ui/play/pw-play-page.h"
#include "ui/puzzles/pw-puzzles-page.h"
#include "ui/pw-header.h"
#include "ui/pw-heading.h"
#include "ui/pw-translation.h"
#include "ui/pw-widgets.h"

#include <glib/gi18n.h>

struct _PwTabs
{
  AdwBin parent_instance;

  PwAppModel *model;
  GtkWindow *window;
  AdwViewStack *stack;
  AdwViewStackPage *daily;
  GtkWidget *switcher;
  AdwViewSwitcherBar *bar;
  GtkWidget *titles;
  PwPage *pages[PW_N_TABS];
  GtkWidget *headings[PW_N_TABS];
};

G_DEFINE_FINAL_TYPE (PwTabs, pw_tabs, ADW_TYPE_BIN)

static const struct
{
  const char *title;
  const char *icon;
  GType (*get_type) (void);
} tabs[PW_N_TABS] = {
  [PW_TAB_CLASSIC] = { N_ ("Classic"), "pw-classic-symbolic", pw_play_page_get_type },
  [PW_TAB_DAILY] = { N_ ("Daily"), "pw-daily-symbolic", pw_play_page_get_type },
  [PW_TAB_PUZZLES] = { N_ ("Puzzles"), "pw-puzzles-symbolic", pw_puzzles_page_get_type },
};

static PwTab
get_tab (PwTabs *self)
{
  return pw_navigation_get_tab (pw_app_model_get_navigation (self->model));
}

/* Sideways the tabs are in the header, and a board page shows its own heading. */
static void
arrange (PwTabs *self)
{
  PwLayout layout;

  g_object_get (self->window, "layout", &layout, NULL);
  gtk_widget_set_visible (self->switcher, pw_layout_is_sideways (layout));
  gtk_widget_set_visible (GTK_WIDGET (self->bar), !pw_layout_is_sideways (layout));

  /* The pages too, since libadwaita 1.2 shows them all to screen readers. */
  for (PwTab tab = 0; tab < PW_N_TABS; tab++)
    if (self->pages[tab] != NULL)
      {
        gtk_widget_set_visible (GTK_WIDGET (self->pages[tab]), tab == get_tab (self));
        gtk_widget_set_visible (self->headings[tab],
                                tab == get_tab (self) && !pw_layout_is_sideways (layout));
      }
}

static void
mark_daily (PwTabs *self)
{
  adw_view_stack_page_set_needs_attention (
      self->daily, pw_archive_is_new_board_waiting (pw_app_model_get_profile (self->model)));
}

static void
on_switched (PwTabs *self)
{
  const char *name = adw_view_stack_get_visible_child_name (self->stack);

  if (name != NULL && gtk_widget_get_mapped (GTK_WIDGET (self))
      && !g_str_equal (name, pw_tab_names[get_tab (self)]))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.page", "s", name);
}

static void
pw_tabs_class_init (PwTabsClass *klass)
{
}

static void
pw_tabs_init (PwTabs *self)
{
  self->stack =
      g_object_new (ADW_TYPE_VIEW_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  for (PwTab tab = 0; tab < PW_N_TABS; tab++)
    {
      AdwViewStackPage *page = adw_view_stack_add_titled_with_icon (
          self->stack, adw_bin_new (), pw_tab_names[tab], _ (tabs[tab].title), tabs[tab].icon);

      pw_translation_bind (page, "title", tabs[tab].title);
      if (tab == PW_TAB_DAILY)
        self->daily = page;
    }

  self->switcher = g_object_new (ADW_TYPE_VIEW_SWITCHER, "stack", self->stack, "policy",
                                 ADW_VIEW_SWITCHER_POLICY_WIDE, NULL);
  self->bar = g_object_new (ADW_TYPE_VIEW_SWITCHER_BAR, "stack", self->stack, "reveal", TRUE, NULL);
  self->titles = pw_row_new (NULL, self->switcher, NULL);
}

PwTabs *
pw_tabs_new (PwAppModel *model, GtkWindow *window)
{
  PwTabs *self = g_object_new (PW_TYPE_TABS, NULL);
  PwProfile *profile = pw_app_model_get_profile (model);
  AdwHeaderBar *header = pw_header_new (window, FALSE);

  self->model = model;
  self->window = window;
  adw_header_bar_set_title_widget (header, self->titles);
  adw_bin_set_child (ADW_BIN (self),
                     pw_compat_toolbar_view_new (GTK_WIDGET (header), GTK_WIDGET (self->stack),
                                                 GTK_WIDGET (self->bar)));

  pw_signal_watch (window, "notify::layout", arrange, self);
  pw_signal_watch (self->stack, "notify::visible-child", on_switched, self);
  pw_signal_watch (pw_profile_get_today (profile), "turned", mark_daily, self);
  pw_signal_watch (pw_profile_get_games (profile), "changed", mark_daily, self);
  pw_signal_watch (pw_profile_get_results (profile), "changed", mark_daily, self);
  mark_daily (self);
  return self;
}

PwPage *
pw_tabs_update (PwTabs *self)
{
  PwTab tab = get_tab (self);
  GtkWidget *bin = adw_view_stack_get_child_by_name (self->stack, pw_tab_names[tab]);

  if (self->pages[tab] == NULL)
    {
      self->pages[tab] =
          pw_page_new (tabs[tab].get_type (), self->model,
                       pw_navigation_get_root (pw_app_model_get_navigation (self->model)));
      self->headings[tab] = pw_heading_new (self->pages[tab]);
      g_object_bind_property (self->window, "layout", self->pages[tab], "layout",
                              G_BINDING_SYNC_CREATE);
      gtk_box_append (GTK_BOX (self->titles), self->headings[tab]);
      adw_bin_set_child (ADW_BIN (bin), GTK_WIDGET (self->pages[tab]));
    }
  arrange (self);
  adw_view_stack_set_visible_child (self->stack, bin);
  return self->pages[tab];
}
