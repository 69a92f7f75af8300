from django.urls import path

from rezzy.account.views import data, preferences, provider

urlpatterns = [
    path("settings/", preferences.settings_page, name="settings"),
    path("settings/remove-key", preferences.remove_key, name="remove-key"),
    path("settings/name", preferences.set_name, name="set-name"),
    path("settings/export/", data.export_data, name="export-account"),
    path("settings/delete/", data.delete_account, name="delete-account"),
    path("accounts/provider/sign-in", provider.sign_in, name="provider-sign-in"),
    path("accounts/provider/connect", provider.connect, name="provider-connect"),
    path("accounts/provider/confirm/", provider.reauthenticate, name="provider-reauthenticate"),
]
