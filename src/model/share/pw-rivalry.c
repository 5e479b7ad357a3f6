/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "model/share/pw-rivalry.h"

#include "model/pw-signals.h"

struct _PwRivalry
{
  GObject parent_instance;

  PwRunStore *run_store;
  char *first_name;
  GListStore *bests;
};

G_DEFINE_FINAL_TYPE (PwRivalry, pw_rivalry, G_TYPE_OBJECT)

static void
refresh (PwRivalry *self)
{
  const PwFriend *friend = pw_rivalry_get_friend (self);

  if (friend == NULL)
    g_list_store_remove_all (self->bests);
  else
    g_list_store_splice (self->bests, 0, g_list_model_get_n_items (G_LIST_MODEL (self->bests)),
                         friend->bests->pdata, friend->bests->len);
}

static void
pw_rivalry_finalize (GObject *object)
{
  PwRivalry *self = PW_RIVALRY (object);

  g_object_unref (self->bests);
  g_object_unref (self->run_store);
  g_free (self->first_name);

  G_OBJECT_CLASS (pw_rivalry_parent_class)->finalize (object);
}

static void
pw_rivalry_class_init (PwRivalryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pw_rivalry_finalize;
}

static void
pw_rivalry_init (PwRivalry *self)
{
  self->bests = g_list_store_new (PW_TYPE_NAMED_RUN);
}

PwRivalry *
pw_rivalry_new (PwRunStore *run_store, const char *name)
{
  PwRivalry *self = g_object_new (PW_TYPE_RIVALRY, NULL);

  self->run_store = g_object_ref (run_store);
  self->first_name = g_strdup (name);
  pw_signal_watch (run_store, "changed", refresh, self);
  refresh (self);
  return self;
}

const char *
pw_rivalry_get_name (PwRivalry *self)
{
  return pw_run_store_resolve (self->run_store, self->first_name);
}

const PwFriend *
pw_rivalry_get_friend (PwRivalry *self)
{
  return pw_run_store_find_friend (self->run_store, self->first_name);
}

GListModel *
pw_rivalry_get_bests (PwRivalry *self)
{
  return G_LIST_MODEL (self->bests);
}

const PwFriend *
pw_rivalry_find_namesake (PwRivalry *self, const char *name)
{
  g_autofree char *clean = pw_thread_clean_name (name);
  const PwFriend *namesake = pw_run_store_find_friend (self->run_store, clean);

  return namesake != pw_rivalry_get_friend (self) ? namesake : NULL;
}
