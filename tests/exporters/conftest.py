from io import BytesIO

import pytest
from PIL import Image

from resumes.document.photo import prepare_photo


@pytest.fixture(scope="session")
def photo():
    file = BytesIO()
    Image.radial_gradient("L").resize((120, 160)).save(file, "PNG")
    return prepare_photo(file.getvalue())
