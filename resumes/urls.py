from django.urls import include, path

from resumes.views import downloads, edit, history, job, pages, share, shelf

_for_resume = [
    path("rename", shelf.rename, name="rename"),
    path("duplicate", shelf.duplicate, name="duplicate"),
    path("archive", shelf.archive, {"archived": True}, name="archive-resume"),
    path("unarchive", shelf.archive, {"archived": False}, name="unarchive-resume"),
    path("bin", shelf.move_to_bin, name="bin-resume"),
    path("unbin", shelf.take_from_bin, name="unbin-resume"),
    path("destroy", shelf.destroy, name="destroy"),
    path("thumbnail.png", pages.thumbnail, name="thumbnail"),
    path("download/<slug:format_name>", downloads.download, name="download"),
    path("panels/edit", edit.edit_panel, name="edit-panel"),
    path("panels/design", edit.design_panel, name="design-panel"),
    path("panels/job", job.job_panel, name="job-panel"),
    path("panels/history", history.history_panel, name="history-panel"),
    path("field", edit.field_editor, name="field"),
    path("save", edit.save, name="save"),
    path("photos", edit.upload_photo, name="upload-photo"),
    path("photos/<slug:digest>", pages.photo, name="photo"),
    path("undo", history.undo, name="undo"),
    path("redo", history.redo, name="redo"),
    path("revisions/<int:number>/pages", pages.revision_pages, name="revision-pages"),
    path("revisions/<int:number>/name", history.name, name="name-revision"),
    path("revisions/<int:number>/restore", history.restore, name="restore"),
    path("revisions/<int:number>/revert", history.revert, name="revert"),
    path("postings", job.paste_posting, name="paste-posting"),
    path("postings/target", job.set_target, name="set-target"),
    path("postings/<slug:posting_id>/detach", job.detach, name="detach"),
    path("links", share.link_list, name="links"),
    path("links/new", share.create_link, name="create-link"),
    path("links/<slug:link_id>/revoke", share.revoke_link, name="revoke-link"),
]

urlpatterns = [
    path("", shelf.resume_list, name="resumes"),
    path("archive/", shelf.resume_list, {"shelf_name": "archive"}, name="archive"),
    path("bin/", shelf.resume_list, {"shelf_name": "bin"}, name="bin"),
    path("new/", shelf.new_resume, name="new-resume"),
    path("examples/<slug:name>.png", pages.example_thumbnail, name="example-thumbnail"),
    path("resumes/<slug:resume_id>/", include(_for_resume)),
    path("s/<slug:link_id>/", share.shared, name="shared"),
    path("s/<slug:link_id>/pdf", share.shared, {"as_pdf": True}, name="shared-pdf"),
]
