from django.urls import path

from jobs import views

urlpatterns = [
    path("", views.posting_list, name="postings"),
    path("<slug:posting_id>/", views.edit_posting, name="posting"),
    path("<slug:posting_id>/delete", views.delete_posting, name="delete-posting"),
]
