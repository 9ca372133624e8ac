picture-profile-unusable = this picture's color profile cannot be used, so its colors may be off
picture-inks-without-profile = this CMYK picture has no color profile, so its colors may be off
